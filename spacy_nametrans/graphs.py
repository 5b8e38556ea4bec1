"""Running the networks, which are stored as ONNX graphs."""

from typing import Any


def load_graph(graph: bytes) -> Any:
    """A runnable graph on one thread, since it is processes that share out the cores."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
