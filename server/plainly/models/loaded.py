"""The downloaded models that one simplifier holds. Once loaded, they need neither disk nor network."""

from concurrent.futures import Future, ThreadPoolExecutor

from plainly.models.download import Report
from plainly.models.encoder import Encoder, prepare_encoder
from plainly.models.mapped import page_in
from plainly.models.masked_lm import MaskedModel
from plainly.models.masked_lm_build import prepare as prepare_masked_model
from plainly.models.neighbours import load_neighbours
from plainly.models.parsing import SharedParser
from plainly.models.word_forms import prepare_word_forms, word_forms


class Models:
    """`lite` does without the masked language model."""

    def __init__(self, lite: bool = False, report: Report | None = None) -> None:
        self.neighbours = load_neighbours(report)
        prepare_word_forms(report)
        encoder_folder = prepare_encoder(report)
        masked_folder = None if lite else prepare_masked_model(report)
        # These mostly free the interpreter, so they overlap with loading spaCy.
        with ThreadPoolExecutor(1) as background:
            encoder = background.submit(Encoder, encoder_folder)
            masked = background.submit(MaskedModel, masked_folder) if masked_folder else None
            others: list[Future[object]] = [
                background.submit(page_in, self.neighbours.vectors.matrix),
                background.submit(word_forms),
            ]
            self.parser = SharedParser(report)
        for load in others:
            load.result()
        self.encoder = encoder.result()
        self.masked = masked.result() if masked else None
