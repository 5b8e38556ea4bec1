import pytest


def best(translator, name):
    return translator.translate([name], "LOC")[0][0]


@pytest.mark.parametrize(
    ("page", "name", "expected"),
    [
        ("他来自小镇布伦威克顿（Brunwyckton）。", "布伦威克顿", "Brunwyckton"),
        ("他来自小镇布伦威克顿（Brunwyckton）。", "Brunwyckton", "布伦威克顿"),
        ("位于塔尔沃斯河（英语：Tarlwoth River，又名大河）畔", "塔尔沃斯河", "Tarlwoth River"),
        ("They reached Tarlwoth River（塔尔沃斯河）", "塔尔沃斯河", "Tarlwoth River"),
    ],
)
def test_the_bracketed_form_beside_a_place_wins(reading, page, name, expected):
    found = best(reading(page), name)
    assert (found["text"], found["method"]) == (expected, "web")


@pytest.mark.parametrize(
    ("page", "name"),
    [
        ("布伦威克顿（Australia）", "布伦威克顿"),
        ("这座小镇（Brunwyckton）", "Brunwyckton"),
        ("Brunwyckton（英国）", "Brunwyckton"),
    ],
)
def test_a_bracket_that_holds_something_else_is_not_the_name(reading, page, name):
    assert best(reading(page), name)["method"] != "web"
