title: Train spacy-nametrans
description: >-
  Adds the folder or file in --vars.data to the shipped models, or with --vars.start nothing trains new ones on it and
  on assets/. Everything goes to training/; only build-known and refresh touch the shipped models.

vars:
  config: configs/default.cfg
  data: assets
  start: shipped
  test: tests/cases.tsv
  dumps: dumps/latest-all.json.gz dumps/ror-data.zip dumps/lei2.csv.zip
  name: nametrans
  version: 0.2.0
  steps: python -m spacy_nametrans.cli.workflow

assets:
  - dest: dumps/latest-all.json.gz
    url: https://dumps.wikimedia.org/wikidatawiki/entities/latest-all.json.gz
    description: Wikidata (CC0), over 100 GB
    extra: true
  - dest: dumps/lei2.csv.zip
    url: https://goldencopy.gleif.org/api/v2/golden-copies/publishes/lei2/latest.csv
    description: GLEIF's Golden Copy of legal entities (CC0)
    extra: true
  - dest: dumps/ror-data.zip
    description: The Research Organization Registry (CC0). Download the latest from https://doi.org/10.5281/zenodo.6347574
    extra: true

directories: [training, packages]

workflows:
  train: [verify, fit-known, fit-person, fit-place, fit-org, fit-matching, fit-mining, fit-finder, assemble, evaluate]
  all: [verify, fit-known, fit-person, fit-place, fit-org, fit-matching, fit-mining, fit-finder, assemble, evaluate, package]

commands:
  - name: verify
    help: Check every row of the data, and list the data, code and models that later steps depend on
    script:
      - ${vars.steps} verify assets "${vars.data}" --start "${vars.start}" --listing training/data.txt

  - name: fit-known
    help: Remember your whole pairs
    script:
      - ${vars.steps} fit known assets "${vars.data}" --start "${vars.start}" --config "${vars.config}" --output training/models
    deps: ["${vars.config}", training/data.txt]
    outputs: [training/models/known]

  - name: fit-person
    help: Train the transliterator and the tables of personal names
    script:
      - ${vars.steps} fit person assets "${vars.data}" --start "${vars.start}" --config "${vars.config}" --output training/models
    deps: ["${vars.config}", training/data.txt]
    outputs: [training/models/person]

  - name: fit-place
    help: Learn the words and spellings of places
    script:
      - ${vars.steps} fit place assets "${vars.data}" --start "${vars.start}" --config "${vars.config}" --output training/models
    deps: ["${vars.config}", training/data.txt]
    outputs: [training/models/place]

  - name: fit-org
    help: Train the chunker and the grammar
    script:
      - ${vars.steps} fit org assets "${vars.data}" --start "${vars.start}" --config "${vars.config}" --output training/models
    deps: ["${vars.config}", training/data.txt, training/models/person]
    outputs: [training/models/org]

  - name: fit-matching
    help: Train the measure of how well two names fit
    script:
      - ${vars.steps} fit matching assets "${vars.data}" --start "${vars.start}" --config "${vars.config}" --output training/models
    deps: ["${vars.config}", training/data.txt, training/models/person, training/models/org]
    outputs: [training/models/matching]

  - name: fit-mining
    help: Learn the co-occurrence rules and the ranker
    script:
      - ${vars.steps} fit mining assets "${vars.data}" --start "${vars.start}" --config "${vars.config}" --output training/models
    deps: ["${vars.config}", training/data.txt, training/models/person, training/models/org, training/models/matching]
    outputs: [training/models/mining]

  - name: fit-finder
    help: Train the name finder
    script:
      - ${vars.steps} fit finder assets "${vars.data}" --start "${vars.start}" --config "${vars.config}" --output training/models
    deps: ["${vars.config}", training/data.txt]
    outputs: [training/models/finder]

  - name: assemble
    help: Build a pipeline on the trained models
    script:
      - python -m spacy assemble "${vars.config}" training/pipeline --paths.models training/models
    deps: ["${vars.config}", training/models]
    outputs: [training/pipeline]

  - name: evaluate
    help: Score that pipeline on a table of names (source, references, label) or a DocBin
    script:
      - ${vars.steps} evaluate training/pipeline "${vars.test}" --output training/scores.json
    deps: [training/pipeline, training/data.txt, "${vars.test}"]
    outputs: [training/scores.json]

  - name: package
    help: Make the pipeline an installable wheel
    script:
      - python -m spacy package training/pipeline packages --name ${vars.name} --version ${vars.version} --build wheel --force
    deps: [training/pipeline]
    outputs_no_cache: [packages]

  - name: knowledge
    help: Build a store of known names from the files in --vars.dumps, for --knowledge training/knowledge
    script:
      - python -m spacy_nametrans knowledge ${vars.dumps} --output training/knowledge
    outputs_no_cache: [training/knowledge]  # no deps, since spaCy would checksum over 100 GB

  - name: build-known
    help: Build the shipped store of known names from assets/ and the public tables in --vars.data
    script:
      - ${vars.steps} known assets "${vars.data}" --output spacy_nametrans/models/known

  - name: refresh
    help: Replace the models inside the package with the trained ones
    script:
      - ${vars.steps} refresh training/models
    deps: [training/models]
