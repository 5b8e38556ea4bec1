"""Writing a trained network as the three ONNX graphs that `person.transducer` runs."""

from collections.abc import Mapping
from typing import Any

import onnx.numpy_helper
import onnx.parser
import torch
from torch import Tensor, nn

from .network import Network

HEADER = '<ir_version: 8, opset_import: ["": 17]>'
ENCODER = """encoder (int64[T, B] symbols, int64 style) => (float[T, B, W] for_writer, float[T, B, M] for_mover) {{
    flat = Constant<value_ints = [0, 0, -1]>()
    plain = Gather(symbol_vectors, symbols)
    flavour = Gather(style_vectors, style)
    read0 = Add(plain, flavour)
    {layers}
    to_writer = MatMul(read{top}, writer_weights)
    for_writer = Add(to_writer, writer_bias)
    to_mover = MatMul(read{top}, mover_weights)
    for_mover = Add(to_mover, mover_bias)
}}"""
LAYER = """both{n} = LSTM<hidden_size = {size}, direction = "bidirectional">(read{n}, W{n}, R{n}, B{n})
    beside{n} = Transpose<perm = [0, 2, 1, 3]>(both{n})
    read{above} = Reshape(beside{n}, flat)
"""
WRITER = """writer (float[B, W] seen, int64[B] token, float[B, W] state) => (float[B, V] chances, float[B, W] new) {
    last = Gather(token_vectors, token)
    recalled = MatMul(state, memory)
    given = Sum(seen, last, recalled)
    new = Tanh(given)
    product = MatMul(new, weights)
    scores = Add(product, bias)
    chances = Softmax(scores)
}"""
MOVER = """mover (float[B, M] seen, int64[B] token) => (float[B, K] chances) {
    written = Gather(token_vectors, token)
    given = Add(seen, written)
    hidden = Relu(given)
    product = MatMul(hidden, weights)
    scores = Add(product, bias)
    chances = Softmax(scores)
}"""
ONNX_GATE_ORDER = [0, 3, 1, 2]


@torch.no_grad()
def export(network: Network, styles: Mapping[str, frozenset[str]]) -> dict[str, Any]:
    """The stored form of a network that can be asked for `styles`, each a set of tags."""
    return {
        "alphabet": network.alphabet,
        "tokens": network.tokens,
        "styles": list(styles),
        "encoder": _encoder(network, torch.tensor([network.tag_row(tags) for tags in styles.values()])),
        "writer": _graph(
            WRITER,
            token_vectors=network.last_token.weight,
            memory=network.memory.weight.T,
            weights=network.writer.weight.T,
            bias=network.writer.bias,
        ),
        "mover": _graph(
            MOVER, token_vectors=network.written_token.weight, weights=network.mover.weight.T, bias=network.mover.bias
        ),
    }


def _encoder(network: Network, style_tags: Tensor) -> bytes:
    layers, weights = "", {}
    for n, reader in enumerate(network.readers):
        layers += LAYER.format(n=n, above=n + 1, size=reader.hidden_size)
        weights[f"W{n}"], weights[f"R{n}"] = _gates(reader, "weight_ih"), _gates(reader, "weight_hh")
        weights[f"B{n}"] = torch.cat([_gates(reader, "bias_ih"), _gates(reader, "bias_hh")], dim=1)
    return _graph(
        ENCODER.format(layers=layers, top=len(network.readers)),
        symbol_vectors=network.symbol_vectors.weight,
        style_vectors=network.tag_vectors(style_tags),
        writer_weights=network.for_writer.weight.T,
        writer_bias=network.for_writer.bias,
        mover_weights=network.for_mover.weight.T,
        mover_bias=network.for_mover.bias,
        **weights,
    )


def _gates(reader: nn.Module, name: str) -> Tensor:
    """One parameter of an LSTM for both directions, as ONNX lays it out."""
    directions = torch.stack([reader.get_parameter(f"{name}_l0{suffix}") for suffix in ("", "_reverse")])
    return directions.unflatten(1, (len(ONNX_GATE_ORDER), -1))[:, ONNX_GATE_ORDER].flatten(1, 2)


def _graph(text: str, **weights: Tensor) -> bytes:
    """Weights are stored in half precision. The runtime widens them once, as it loads the graph."""
    model = onnx.parser.parse_model(HEADER + text)
    for name, values in weights.items():
        model.graph.initializer.append(onnx.numpy_helper.from_array(values.detach().half().numpy(), f"{name}_half"))
        model.graph.node.insert(0, onnx.helper.make_node("Cast", [f"{name}_half"], [name], to=onnx.TensorProto.FLOAT))
    return bytes(model.SerializeToString())
