"""Opening ONNX models and their tokenizers."""

import os
import re
from pathlib import Path
from typing import Any

_MOST_THREADS = 2  # more gain nothing on texts this short
_SURROGATE = re.compile("[\ud800-\udfff]")


def open_session(path: Path) -> Any:
    import onnxruntime

    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = min(os.cpu_count() or 1, _MOST_THREADS)
    # Idle threads that spin would take the parser's core.
    settings.add_session_config_entry("session.force_spinning_stop", "1")
    settings.log_severity_level = 3
    onnxruntime.disable_telemetry_events()  # Windows' own event tracing
    return onnxruntime.InferenceSession(str(path), settings, ["CPUExecutionProvider"])


def encodable(text: str) -> str:
    """A page's text may hold half of a surrogate pair, which no tokenizer takes."""
    return _SURROGATE.sub("\ufffd", text)
