openapi: 3.1.0
info:
  title: Plainly
  version: "1"
  description: |
    Rewrites hard English. Offsets count Unicode code points in the text as sent.
    `Host` must be 127.0.0.1 or localhost. `Origin` must be absent, the server's own, a browser
    extension's, or one named with `--allow-origin`. A request body is at most 1 MiB.
  license: { name: MIT, identifier: MIT }
servers:
  - url: http://127.0.0.1:8737

paths:
  /v1/simplify:
    post:
      operationId: simplify
      summary: Simplify blocks of text
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SimplifyRequest" }
      responses:
        "200":
          description: A result for each block, in order. No result depends on the other blocks.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SimplifyReply" }
        "400": { $ref: "#/components/responses/Error" }
        "403": { $ref: "#/components/responses/Error" }
        "413": { $ref: "#/components/responses/Error" }
        "415": { $ref: "#/components/responses/Error" }
        "503": { $ref: "#/components/responses/Loading" }

  /v1/suggest:
    post:
      operationId: suggest
      summary: Get help with one word, whatever the reader's level
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SuggestRequest" }
      responses:
        "200":
          description: Other words for the span, and its meaning.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SuggestReply" }
        "400": { $ref: "#/components/responses/Error" }
        "403": { $ref: "#/components/responses/Error" }
        "413": { $ref: "#/components/responses/Error" }
        "415": { $ref: "#/components/responses/Error" }
        "503": { $ref: "#/components/responses/Loading" }

  /v1/health:
    get:
      operationId: health
      summary: Ask whether the server is ready, and what it offers
      responses:
        "200":
          description: The server is ready.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }
        "400": { $ref: "#/components/responses/Error" }
        "403": { $ref: "#/components/responses/Error" }
        "503": { $ref: "#/components/responses/Loading" }

components:
  responses:
    Error:
      description: The request is refused. The message says what to change.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Error" }
    Loading:
      description: The models are being fetched or loaded. Ask again in a second.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Loading" }

  schemas:
    Offset: { type: integer, minimum: 0 }
    Text: { type: string, maxLength: 50000 }
    Confidence: { type: number, minimum: 0, maximum: 1 }
    Names: { type: array, items: { type: string } }
    Level: { enum: [A2, B1, B2, C1], default: B1 }
    Engine: { enum: [context, light-ls, rule-based], default: context }

    Options:
      type: object
      properties:
        level:
          $ref: "#/components/schemas/Level"
          description: The reader's CEFR level. Words above it are hard.
        engine: { $ref: "#/components/schemas/Engine" }
        domain: { type: string, default: general, description: One that /v1/health lists. }
        language:
          type: string
          default: en
          description: One that /v1/health lists. A block in another language comes back unchanged.
        words: { type: boolean, default: true, description: Swap and explain hard words. }
        split: { type: boolean, default: true, description: Split long sentences and turn passives. }
        known:
          $ref: "#/components/schemas/Names"
          description: Words that are never hard, in any inflection or case.
        about:
          type: string
          maxLength: 500
          description: The page's title and headings, as evidence of its field.

    Block:
      description: A paragraph, list item, cell or heading.
      type: object
      additionalProperties: false
      required: [text]
      properties:
        text: { $ref: "#/components/schemas/Text" }
        keep:
          description: Spans, as [start, end], that are never changed or moved. They may get a hint.
          type: array
          items:
            type: array
            items: { $ref: "#/components/schemas/Offset" }
            minItems: 2
            maxItems: 2
        boundaries:
          description: Where emphasis starts or ends, or a footnote mark stands. No text moves across one.
          type: array
          items: { $ref: "#/components/schemas/Offset" }
        choose:
          description: Words that the reader picked. The spans must not overlap.
          type: array
          items:
            type: object
            additionalProperties: false
            required: [start, end, text]
            properties:
              start: { $ref: "#/components/schemas/Offset" }
              end: { $ref: "#/components/schemas/Offset" }
              text: { $ref: "#/components/schemas/Text", minLength: 1 }

    SimplifyRequest:
      allOf: [{ $ref: "#/components/schemas/Options" }]
      unevaluatedProperties: false
      required: [blocks]
      properties:
        blocks:
          type: array
          maxItems: 1000
          items: { $ref: "#/components/schemas/Block" }

    SuggestRequest:
      allOf: [{ $ref: "#/components/schemas/Options" }]
      unevaluatedProperties: false
      required: [text, start, end]
      properties:
        text: { $ref: "#/components/schemas/Text" }
        start: { $ref: "#/components/schemas/Offset" }
        end: { $ref: "#/components/schemas/Offset" }

    Edit:
      type: object
      additionalProperties: false
      required: [start, end, original, replacement, kind, group, rule]
      properties:
        start: { $ref: "#/components/schemas/Offset" }
        end: { $ref: "#/components/schemas/Offset" }
        original: { type: string }
        replacement: { type: string }
        kind: { enum: [word, phrase, split, voice, grammar] }
        group:
          type: integer
          minimum: 0
          description: The edits of one group are one change to the reader.
        rule: { type: string, description: "The rule, engine or glossary that made it." }
        confidence: { $ref: "#/components/schemas/Confidence" }
        alternatives: { $ref: "#/components/schemas/Names" }
        sense: { $ref: "#/components/schemas/Sense" }
        hints:
          description: On every split and voice edit. Hints for words in `replacement`, with offsets in it.
          type: array
          items: { $ref: "#/components/schemas/Hint" }
        swaps:
          description: On every split and voice edit. The swaps made in `replacement`, with offsets in it.
          type: array
          items: { $ref: "#/components/schemas/Edit" }

    Hint:
      description: A short, easy explanation of a hard word that stays.
      type: object
      additionalProperties: false
      required: [start, end, original, meaning, gloss, sense]
      properties:
        start: { $ref: "#/components/schemas/Offset" }
        end: { $ref: "#/components/schemas/Offset" }
        original: { type: string }
        meaning: { type: string, minLength: 1 }
        gloss: { $ref: "#/components/schemas/Gloss" }
        sense: { $ref: "#/components/schemas/Sense" }

    Gloss:
      description: At most three easy words to show beside the word. Null if the sense is unsure, or has none.
      type: [string, "null"]
      maxLength: 24

    Sense:
      description: The stable id of a sense in the lexicon. Null if the help came from elsewhere.
      type: [string, "null"]

    Counts:
      type: object
      additionalProperties: false
      required: [sentences, words, syllables]
      properties:
        sentences: { type: integer, minimum: 0 }
        words: { type: integer, minimum: 0 }
        syllables: { type: integer, minimum: 0 }

    SimplifiedBlock:
      type: object
      additionalProperties: false
      required: [text, edits, hints, counts]
      properties:
        text: { type: string }
        edits:
          description: Sorted and disjoint. Applied to the input, they give exactly `text`.
          type: array
          items: { $ref: "#/components/schemas/Edit" }
        hints:
          type: array
          items: { $ref: "#/components/schemas/Hint" }
        counts:
          type: object
          additionalProperties: false
          required: [before, after]
          properties:
            before: { $ref: "#/components/schemas/Counts" }
            after: { $ref: "#/components/schemas/Counts" }

    SimplifyReply:
      type: object
      additionalProperties: false
      required: [blocks, grade]
      properties:
        blocks:
          type: array
          items: { $ref: "#/components/schemas/SimplifiedBlock" }
        grade:
          description: The Flesch-Kincaid grade of all the blocks together; 0 if they have no words.
          type: object
          additionalProperties: false
          required: [before, after]
          properties:
            before: { type: number }
            after: { type: number }

    SuggestReply:
      type: object
      additionalProperties: false
      required: [candidates, choice, meaning, offers, gloss, sense, start, end]
      properties:
        candidates:
          description: Inflected to fit, best first.
          type: array
          maxItems: 10
          items:
            type: object
            additionalProperties: false
            required: [text, confidence]
            properties:
              text: { type: string }
              confidence: { $ref: "#/components/schemas/Confidence" }
        choice: { type: [string, "null"], description: The one that the engine would dare to put in. }
        meaning: { type: [string, "null"] }
        gloss: { $ref: "#/components/schemas/Gloss" }
        sense: { $ref: "#/components/schemas/Sense" }
        start: { type: [integer, "null"], description: "Of what `meaning` explains, which may be a whole idiom." }
        end: { type: [integer, "null"] }
        offers:
          $ref: "#/components/schemas/Names"
          description: Easier words that keep the meaning here. Show a reader these, and not `candidates`.

    Health:
      type: object
      additionalProperties: false
      required: [status, version, engines, domains, languages, levels]
      properties:
        status: { const: ready }
        version: { type: string }
        engines:
          type: array
          items: { $ref: "#/components/schemas/Engine" }
        domains: { $ref: "#/components/schemas/Names" }
        languages: { $ref: "#/components/schemas/Names" }
        levels:
          type: array
          items: { $ref: "#/components/schemas/Level" }

    Loading:
      type: object
      additionalProperties: false
      required: [status, detail]
      properties:
        status: { const: loading }
        detail: { type: string }

    Error:
      type: object
      additionalProperties: false
      required: [error]
      properties:
        error:
          type: object
          additionalProperties: false
          required: [code, message]
          properties:
            code: { type: string }
            message: { type: string }
