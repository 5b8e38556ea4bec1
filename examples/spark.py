"""Translate the names in an archive on a Spark cluster: spark-submit examples/spark.py INPUT OUTPUT

INPUT is JSON Lines with `id` and `text`. OUTPUT becomes a folder of JSON Lines with one row for each name.
"""

import sys
from collections.abc import Iterable, Iterator

import spacy
from pyspark.sql import Row, SparkSession


def names_in(rows: Iterable[Row]) -> Iterator[tuple[str, int, str, str, str | None]]:
    nlp = spacy.blank("zh")
    for component in ("name_finder", "org_scfg_translator", "person_web_translator"):
        nlp.add_pipe(component)
    for doc, key in nlp.pipe(((row.text or "", row.id) for row in rows), as_tuples=True):
        for ent in doc.ents:
            yield key, ent.start_char, ent.label_, ent.text, ent._.translation


if __name__ == "__main__":
    spark = SparkSession.builder.appName("nametrans").getOrCreate()
    documents = spark.read.json(sys.argv[1], schema="id string, text string", mode="FAILFAST")
    names = documents.rdd.mapPartitions(names_in)
    names.toDF("id string, start int, label string, name string, translation string").write.json(sys.argv[2])
