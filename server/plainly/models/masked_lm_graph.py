"""A RoBERTa encoder as an int8 ONNX graph, built from its weights with no PyTorch."""

from collections.abc import Callable
from typing import Any

import numpy as np
from onnx import ModelProto, TensorProto, helper, numpy_helper

# Weights use seven bits, since eight overflow the multiply-add of processors without VNNI.
_WEIGHT_RANGE = 63


def quantise_rows(matrix: np.ndarray, limit: int) -> tuple[np.ndarray, np.ndarray]:
    scales = np.maximum(np.abs(matrix).max(axis=1), 1e-9).astype(np.float32) / limit
    return np.rint(matrix / scales[:, None]).astype(np.int8), scales


def build_graph(tensor: Callable[[str], np.ndarray], config: dict[str, Any]) -> ModelProto:
    """Inputs: the summed `embeddings` of one sequence, and the masked `position`.

    The output, `state`, gives a token's logit when multiplied by that token's embedding.
    """
    graph = _Graph(tensor, config)
    hidden = graph.normalise("embeddings", "roberta.embeddings.LayerNorm")
    layers = config["num_hidden_layers"]
    for layer in range(layers):
        # Only the masked position of the last layer is ever read.
        wanted = graph.node("Gather", hidden, "position") if layer == layers - 1 else hidden
        hidden = graph.layer(wanted, hidden, f"roberta.encoder.layer.{layer}")
    state = graph.normalise(graph.node("Gelu", graph.dense(hidden, "lm_head.dense")), "lm_head.layer_norm")
    size = config["hidden_size"]
    inputs = [
        helper.make_tensor_value_info("embeddings", TensorProto.FLOAT, ["tokens", size]),
        helper.make_tensor_value_info("position", TensorProto.INT64, [1]),
    ]
    output = helper.make_tensor_value_info("state", TensorProto.FLOAT, [1, size])
    nodes = [*graph.nodes, helper.make_node("Identity", [state], ["state"])]
    opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
    body = helper.make_graph(nodes, "masked_lm", inputs, [output], graph.constants)
    return helper.make_model(body, opset_imports=opsets, ir_version=9)


class _Graph:
    def __init__(self, tensor: Callable[[str], np.ndarray], config: dict[str, Any]) -> None:
        self.nodes: list[Any] = []
        self.constants: list[TensorProto] = []
        self._tensor = tensor
        self._config = config

    def constant(self, value: np.ndarray) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.ascontiguousarray(value), name))
        return name

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"node{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def normalise(self, hidden: str, name: str) -> str:
        scale, bias = (self.constant(self._tensor(f"{name}.{part}")) for part in ("weight", "bias"))
        return self.node("LayerNormalization", hidden, scale, bias, epsilon=self._config["layer_norm_eps"])

    def dense(self, hidden: str, name: str, factor: float = 1.0) -> str:
        weights, scales = quantise_rows(self._tensor(f"{name}.weight") * factor, _WEIGHT_RANGE)
        bias = self.constant(self._tensor(f"{name}.bias") * factor)
        inputs = hidden, self.constant(weights.T), self.constant(scales), "", bias
        return self.node("DynamicQuantizeMatMul", *inputs, domain="com.microsoft")

    def layer(self, wanted: str, hidden: str, name: str) -> str:
        size, heads = self._config["hidden_size"], self._config["num_attention_heads"]
        by_head = self.constant(np.array([-1, heads, size // heads], dtype=np.int64))

        def project(source: str, part: str, order: list[int], factor: float = 1.0) -> str:
            projected = self.dense(source, f"{name}.attention.self.{part}", factor)
            return self.node("Transpose", self.node("Reshape", projected, by_head), perm=order)

        query = project(wanted, "query", [1, 0, 2], (size // heads) ** -0.5)
        attention = self.node("Softmax", self.node("MatMul", query, project(hidden, "key", [1, 2, 0])))
        mixed = self.node("MatMul", attention, project(hidden, "value", [1, 0, 2]))
        flat = self.constant(np.array([-1, size], dtype=np.int64))
        mixed = self.node("Reshape", self.node("Transpose", mixed, perm=[1, 0, 2]), flat)
        attended = self._add_and_normalise(mixed, wanted, f"{name}.attention.output")
        widened = self.node("Gelu", self.dense(attended, f"{name}.intermediate.dense"))
        return self._add_and_normalise(widened, attended, f"{name}.output")

    def _add_and_normalise(self, hidden: str, residual: str, name: str) -> str:
        return self.normalise(
            self.node("Add", self.dense(hidden, f"{name}.dense"), residual), f"{name}.LayerNorm"
        )
