title: Train spacy-nametrans
description: >-
  Trains the models from assets/ and the installed dictionaries, and from a further folder or file of data if
  --vars.data names one. Everything goes to training/; only refresh touches the shipped models.

vars:
  config: configs/default.cfg
  data: assets
  test: tests/cases.tsv
  name: nametrans
  version: 0.1.0
  steps: python -m spacy_nametrans.cli.workflow

directories: [training, packages]

workflows:
  train: [verify, fit-person, fit-org, fit-mining, fit-finder, assemble, evaluate]
  all: [verify, fit-person, fit-org, fit-mining, fit-finder, assemble, evaluate, package]

commands:
  - name: verify
    help: Check every row of the data
    script:
      - ${vars.steps} verify assets "${vars.data}" --listing training/data.txt

  - name: fit-person
    help: Train the transliterator and the tables of personal names
    script:
      - ${vars.steps} fit person assets "${vars.data}" --config "${vars.config}" --output training/models
    deps: ["${vars.config}", training/data.txt, spacy_nametrans/person, spacy_nametrans/training/person]
    outputs: [training/models/person]

  - name: fit-org
    help: Train the chunker and the grammar
    script:
      - ${vars.steps} fit org assets "${vars.data}" --config "${vars.config}" --output training/models
    deps: ["${vars.config}", training/data.txt, spacy_nametrans/org, spacy_nametrans/training/org, training/models/person]
    outputs: [training/models/org]

  - name: fit-mining
    help: Learn the co-occurrence rules and the ranker
    script:
      - ${vars.steps} fit mining assets "${vars.data}" --config "${vars.config}" --output training/models
    deps: ["${vars.config}", training/data.txt, spacy_nametrans/mining, spacy_nametrans/training/mining, training/models/person, training/models/org]
    outputs: [training/models/mining]

  - name: fit-finder
    help: Train the name finder
    script:
      - ${vars.steps} fit finder assets "${vars.data}" --config "${vars.config}" --output training/models
    deps: ["${vars.config}", training/data.txt, spacy_nametrans/finder, spacy_nametrans/training/finder]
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
    deps: [training/pipeline, "${vars.test}"]
    outputs: [training/scores.json]

  - name: package
    help: Make the pipeline an installable wheel
    script:
      - python -m spacy package training/pipeline packages --name ${vars.name} --version ${vars.version} --build wheel --force
    deps: [training/pipeline]
    outputs_no_cache: [packages]

  - name: refresh
    help: Replace the models inside the package with the trained ones
    script:
      - ${vars.steps} refresh training/models
    deps: [training/models]
