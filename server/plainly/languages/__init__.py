"""Language packs: plain LIGHT-LS for any language, from nothing but a corpus."""
