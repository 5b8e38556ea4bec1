import pytest

from spacy_nametrans.measures import calibration_error, is_right, overlap


@pytest.mark.parametrize(
    ("answer", "reference", "expected"),
    [
        ("Qinghe Trading Co., Ltd.", "THE QINGHE TRADING COMPANY LIMITED", True),
        ("Xi'an R&D Centre", "Xian R and D Center", True),
        ("Lü Ming-yuan", "Lu Mingyuan", True),
        ("劳拉·本顿", "*本顿", True),
        ("劳拉·本顿", "本顿", False),
        ("Qinghe College", "Qinghe University", False),
    ],
)
def test_house_style_does_not_count(answer, reference, expected):
    assert is_right(answer, [reference]) is expected


def test_overlap_takes_the_closest_reference():
    assert overlap("Qinghe College", ["Elsewhere", "Qinghe Normal College"]) == pytest.approx(0.8)


def test_calibration_error_weighs_bins_by_size():
    assert calibration_error([(0.95, True), (0.95, False), (0.05, False), (0.05, False)]) == pytest.approx(0.25)
