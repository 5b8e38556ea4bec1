"""Writing a trained network as the three ONNX graphs that `person.transducer` runs.

The large products are in 8-bit integers. Their inputs lie between -1 and 1, so one fixed scale serves. The runtime's
own quantized LSTM takes its scale from the batch, by which a name's result would depend on its neighbours.
"""

from collections.abc import Mapping
from typing import Any

import onnx.numpy_helper
import onnx.parser
import torch
from torch import Tensor, nn

from .network import TransducerNetwork

HEADER = '<ir_version: 8, opset_import: ["": 17, "com.microsoft": 1]>'
INPUT_LEVELS, INPUT_ZERO = 127, 128
WEIGHT_LEVELS = 63
"""With more, sums of two products would overflow on processors that lack VNNI."""

ENCODER = """encoder (int64[T, B] symbols, int64 style) => (float[T, B, W] for_writer, float[T, B, M] for_mover) {{
    plain = Gather(symbol_vectors, symbols)
    flavour = Gather(style_vectors, style)
    embedded = Add(plain, flavour)
    read0 = QuantizeLinear(embedded, step, zero)
    names = Shape<start = 1>(symbols)
    size = Constant<value_ints = [{size}]>()
    shape = Concat<axis = 0>(names, size)
    no_cell = ConstantOfShape(shape)
    no_state = QuantizeLinear(no_cell, step, zero)
    {layers}
    for_writer = {writer}
    for_mover = {mover}
}}"""
LSTM = """{name}_last_state, {name}_last_cell, {name} = Scan<
        num_scan_inputs = 1, scan_input_directions = [{is_reverse:d}], scan_output_directions = [{is_reverse:d}],
        body = {name}_step (uint8[B, H] state, float[B, H] cell, uint8[B, I] symbol)
            => (uint8[B, H] new_state, float[B, H] new_cell, uint8[B, H] output) {{
            both = Concat<axis = 1>(symbol, state)
            i = {0}
            f = {1}
            g = {2}
            o = {3}
            input_gate = Sigmoid(i)
            forget_gate = Sigmoid(f)
            proposal = Tanh(g)
            output_gate = Sigmoid(o)
            kept = Mul(forget_gate, cell)
            added = Mul(input_gate, proposal)
            new_cell = Add(kept, added)
            squashed = Tanh(new_cell)
            shown = Mul(output_gate, squashed)
            new_state = QuantizeLinear(shown, step, zero)
            output = Identity(new_state)
        }}>(no_state, no_cell, read{layer})
"""
GATES = 4
WRITER = """writer (float[B, W] seen, int64[B] token, float[B, W] state) => (float[B, V] chances, float[B, W] new) {{
    last = Gather(token_vectors, token)
    old = QuantizeLinear(state, step, zero)
    recalled = {memory}
    given = Sum(seen, last, recalled)
    new = Tanh(given)
    rounded = QuantizeLinear(new, step, zero)
    scores = {scores}
    chances = Softmax(scores)
}}"""
MOVER = """mover (float[B, M] seen, int64[B] token) => (float[B, K] chances) {
    written = Gather(token_vectors, token)
    given = Add(seen, written)
    hidden = Relu(given)
    product = MatMul(hidden, weights)
    scores = Add(product, bias)
    chances = Softmax(scores)
}"""


class _Graph:
    """Collects the weights of a graph while its text is put together."""

    def __init__(self, **weights: Tensor) -> None:
        self._weights = weights

    def linear(self, source: str, weight: Tensor, bias: Tensor | None = None) -> str:
        """The operation that applies a layer to a quantized `source`. Each output has its own scale."""
        name, scales = f"linear{len(self._weights)}", weight.abs().amax(dim=1) / WEIGHT_LEVELS
        self._weights |= {
            "step": torch.tensor(1 / INPUT_LEVELS),
            "zero": torch.tensor(INPUT_ZERO, dtype=torch.uint8),
            name: (weight.T / scales).round().to(torch.int8),
            f"{name}_scales": scales,
            f"{name}_bias": torch.zeros_like(scales) if bias is None else bias,
        }
        return f'com.microsoft.MatMulIntegerToFloat({source}, {name}, step, {name}_scales, zero, "", {name}_bias)'

    def stored(self, text: str) -> bytes:
        model = onnx.parser.parse_model(HEADER + text)
        for name, values in self._weights.items():
            model.graph.initializer.append(onnx.numpy_helper.from_array(values.detach().numpy(), name))
        return bytes(model.SerializeToString())


@torch.no_grad()
def export(network: TransducerNetwork, styles: Mapping[str, frozenset[str]]) -> dict[str, Any]:
    """The stored form of a network that can be asked for `styles`, each a set of tags."""
    style_vectors = network.tag_vectors(torch.tensor([network.tag_row(tags) for tags in styles.values()]))
    mover = _Graph(token_vectors=network.written_token.weight, weights=network.mover.weight.T, bias=network.mover.bias)
    return {
        "alphabet": network.alphabet,
        "tokens": network.tokens,
        "styles": list(styles),
        "encoder": _encoder(network, style_vectors),
        "writer": _writer(network),
        "mover": mover.stored(MOVER),
    }


def _encoder(network: TransducerNetwork, style_vectors: Tensor) -> bytes:
    """The embeddings are shrunk to lie between -1 and 1, and the first layer's weights grow to make up for it."""
    largest = (network.symbol_vectors.weight + style_vectors[:, None]).abs().amax(dim=(0, 1))
    graph = _Graph(symbol_vectors=network.symbol_vectors.weight / largest, style_vectors=style_vectors / largest)
    layers = [_layer(graph, reader, n, 1.0 if n else largest) for n, reader in enumerate(network.readers)]
    top = f"read{len(layers)}"
    return graph.stored(
        ENCODER.format(
            size=network.readers[0].hidden_size,
            layers="".join(layers),
            writer=graph.linear(top, network.for_writer.weight, network.for_writer.bias),
            mover=graph.linear(top, network.for_mover.weight, network.for_mover.bias),
        )
    )


def _layer(graph: _Graph, reader: nn.Module, layer: int, input_scale: Tensor | float) -> str:
    text = ""
    for name, suffix in (f"forward{layer}", "l0"), (f"reverse{layer}", "l0_reverse"):
        input_weight, state_weight, input_bias, state_bias = (
            reader.get_parameter(f"{kind}_{suffix}") for kind in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        weights = torch.cat([input_weight * input_scale, state_weight], dim=1).chunk(GATES)
        biases = (input_bias + state_bias).chunk(GATES)
        gates = [graph.linear("both", weight, bias) for weight, bias in zip(weights, biases, strict=True)]
        text += LSTM.format(*gates, name=name, layer=layer, is_reverse=suffix != "l0")
    return f"{text}read{layer + 1} = Concat<axis = 2>(forward{layer}, reverse{layer})\n"


def _writer(network: TransducerNetwork) -> bytes:
    graph = _Graph(token_vectors=network.last_token.weight)
    memory = graph.linear("old", network.memory.weight)
    scores = graph.linear("rounded", network.writer.weight, network.writer.bias)
    return graph.stored(WRITER.format(memory=memory, scores=scores))
