"""Running the networks, which are stored as ONNX graphs."""

import os
from pathlib import Path
from typing import Any


def load_graph(graph: bytes) -> Any:
    """A runnable graph on one thread, since it is processes that share out the cores."""
    runtime = _runtime_without_telemetry()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return runtime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


def quantized(path: Path) -> bytes:
    """The graph in a file, with its weights in eight bits. The file is overwritten."""
    _runtime_without_telemetry()
    from onnxruntime.quantization import quant_pre_process, quantize_dynamic

    quant_pre_process(path, path, skip_symbolic_shape=True)
    # Processors without VNNI instructions overflow unless the weights keep to seven bits.
    quantize_dynamic(path, path, ["LSTM", "MatMul", "Gather"], per_channel=True, reduce_range=True)
    return path.read_bytes()


def _runtime_without_telemetry() -> Any:
    """ONNX Runtime reports to Microsoft by default (see its Privacy.md), so nothing else here may import it.

    The variable keeps the uploader from starting. In a program that imported the runtime first it comes too late,
    and the call keeps our models and their use out of the reports.
    """
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime
