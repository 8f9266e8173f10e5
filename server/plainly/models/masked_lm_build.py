"""Fetching a RoBERTa masked language model, and converting it once for ONNX Runtime."""

import hashlib
import json
import os
import shutil
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from plainly.models import installation
from plainly.models.download import Report, download_from_hub, silent
from plainly.text.errors import InputError

_DEFAULT = "distilbert/distilroberta-base"
_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_TOKENIZER_SHA256 = "847bbeab6174d66a88898f729d52fa8d355fafe1bea101cf960dd404581df70e"
# The revision, then the SHA-256 of each of _FILES.
_PUBLISHED = {
    _DEFAULT: (
        "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b",
        "c89c71e1352d0d95f0cc3da0b4d1d22b64c2be0bbdaa36cd9be451d6c781b4fa",
        _TOKENIZER_SHA256,
        "2b11ca9cf3d2cbb44cc1a93ad96aedc2894231ae6e33e2d2268c3d7b1ff97663",
    ),
    "FacebookAI/roberta-base": (
        "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
        "ef0185e2aae6e06c5f105a285006952c340e20c7dbf43c86ec82601b13fc45e9",
        _TOKENIZER_SHA256,
        "5bde1d28afb363d0103324efeb5afc8b2b397fe5e04beabb9b1ef355255ade81",
    ),
}


def prepare(report: Report | None = None) -> Path:
    """The folder of the converted model. PLAINLY_MASKED_LM may name another model, or a local folder."""
    report = report or silent
    name = os.environ.get("PLAINLY_MASKED_LM") or _DEFAULT
    if name in _PUBLISHED:
        return installation.ensure(f"masked-lm-{name.split('/')[1]}", partial(_fetch, name, report), report)
    source = Path(name).expanduser().absolute()
    if not all((source / file).is_file() for file in _FILES):
        raise InputError(
            f"PLAINLY_MASKED_LM is {name}. It must be {' or '.join(_PUBLISHED)}, "
            f"or a folder with a RoBERTa model's {', '.join(_FILES)}."
        )
    stamp = source, (source / "model.safetensors").stat().st_mtime_ns
    identity = hashlib.sha256(repr(stamp).encode()).hexdigest()[:12]
    return installation.ensure(f"masked-lm-{identity}", partial(_convert, source, report), report)


def _fetch(name: str, report: Report, folder: Path) -> None:
    revision, *hashes = _PUBLISHED[name]
    with TemporaryDirectory(dir=folder) as source:
        download_from_hub(name, revision, dict(zip(_FILES, hashes, strict=True)), Path(source), report)
        _convert(Path(source), report, folder)


def _convert(source: Path, report: Report, folder: Path) -> None:
    from safetensors import SafetensorError, safe_open

    from plainly.models.masked_lm_graph import build_graph, quantise_rows

    report("Making the language model smaller and faster")
    try:
        with safe_open(source / "model.safetensors", "np") as weights:

            def tensor(name: str) -> np.ndarray:
                return weights.get_tensor(name).astype(np.float32, copy=False)

            graph = build_graph(tensor, json.loads((source / "config.json").read_bytes()))
            words, positions, token_type = (
                tensor(f"roberta.embeddings.{part}_embeddings.weight")
                for part in ("word", "position", "token_type")
            )
            bias = tensor("lm_head.bias")
    except (SafetensorError, KeyError, ValueError) as error:
        raise InputError(
            f"{source} is not a RoBERTa masked language model ({error}). Choose another."
        ) from error
    (folder / "encoder.onnx").write_bytes(graph.SerializeToString())
    embeddings, scales = quantise_rows(words, 127)
    np.save(folder / "embeddings.npy", embeddings)
    # RoBERTa counts positions from 2.
    np.savez(folder / "tables.npz", scales=scales, bias=bias, positions=positions[2:] + token_type[0])
    shutil.copyfile(source / "tokenizer.json", folder / "tokenizer.json")
