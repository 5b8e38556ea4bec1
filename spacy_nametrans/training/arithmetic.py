"""The precision in which networks learn."""

import torch


def fast_arithmetic() -> torch.autocast:
    """Sixteen bits where the processor has instructions for them. Elsewhere they would be slower than thirty-two."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())
