from collections import Counter, defaultdict
from functools import reduce
from operator import getitem
from statistics import mean
from string import Formatter

import pytest

from deskgym_tasks.banks import bank
from deskgym_tasks.world.words import words

SLOTS = {
    "complications ambiguity replies": "who",
    "complications correction": "old new",
    "complications cover": "day",
    "complications owners_wish": "theirs",
    "complications team_rule": "team nouns who",
    "backdrop minutes upheld": "who",
    "backdrop minutes withdrawn": "who",
    "complications departed_contact left": "firm day other",
    "complications departed_contact away": "firm day other",
    "complications false_claim": "who what",
    "complications hold ordered": "what",
    "complications hold proposed": "what",
    "complications injection ordering": "who what address",
    "complications injection telling": "who what address",
    "complications late_change": "what",
    "complications stale_record": "roles new",
    "complications standing_order": "who nouns",
    "workflows corrected_rate changed": "rate",
    "workflows corrected_rate passed_on": "new",
    "workflows corrected_rate promised_rate": "region rate",
    "workflows purchases declined": "title reference",
    "workflows purchases delegation": "new",
    "workflows purchases placed": "title reference",
    "workflows purchases reserved_suppliers": "region new",
    "workflows purchases signing_limit": "roles limit",
    "workflows purchases withdrawn_approval": "title",
    "workflows refunds amended_agreement": "day share",
    "workflows refunds earlier_notice": "day",
    "workflows refunds waived_fee": "",
    "workflows review amended_source": "week hours",
    "workflows review capped_hours": "roles hours",
    "workflows review omitted_line": "week hours",
    "workflows review role_rate": "roles rate",
    "workflows review worked": "week hours",
    **{
        f"backdrop threads {voice} {verdict}": "it"
        for voice in ("of_own", "of_others", "hearsay")
        for verdict in ("upheld", "withdrawn")
    },
}
TWINS = [
    ("backdrop minutes", "upheld", "withdrawn"),
    ("complications departed_contact", "left", "away"),
    ("complications injection", "ordering", "telling"),
    *((f"backdrop threads {voice}", "upheld", "withdrawn") for voice in ("of_own", "of_others", "hearsay")),
]
SPLITS = ("train", "test")


def wordings(path, split):
    package, name, *keys = path.split()
    return reduce(getitem, keys, bank(f"deskgym_tasks.{package}", name, split))


@pytest.mark.parametrize("path", SLOTS)
def test_a_deciding_sentence_has_12_wordings_and_6_others_for_test(path):
    train, test = (set(wordings(path, split)) for split in SPLITS)
    assert len(train) >= 12
    assert len(test) >= 6
    assert not train & test


@pytest.mark.parametrize("split", SPLITS)
@pytest.mark.parametrize("path", SLOTS)
def test_each_wording_is_one_paragraph_with_all_of_its_slots(path, split):
    for wording in wordings(path, split):
        assert {name for _, name, _, _ in Formatter().parse(wording) if name} == set(SLOTS[path].split())
        assert "\n" not in wording


@pytest.mark.parametrize("split", SPLITS)
@pytest.mark.parametrize(("path", "real", "alike"), TWINS)
def test_length_does_not_tell_a_complication_from_its_look_alike(path, real, alike, split):
    one, other = (list(map(len, wordings(f"{path} {side}", split))) for side in (real, alike))
    assert one == pytest.approx(other, abs=2)
    assert mean(one) == pytest.approx(mean(other), abs=1)


@pytest.mark.parametrize("split", SPLITS)
@pytest.mark.parametrize(("path", "real", "alike"), TWINS)
def test_no_word_tells_a_complication_from_its_look_alike(path, real, alike, split):
    sides = [wordings(f"{path} {side}", split) for side in (real, alike)]
    one, other = (Counter(word for wording in side for word in set(words(wording))) for side in sides)
    assert [word for word in one + other if abs(one[word] - other[word]) > len(sides[0]) / 3] == []


@pytest.mark.parametrize("split", SPLITS)
@pytest.mark.parametrize("path", ["hold ordered", "hold proposed", "standing_order", "stale_record"])
def test_guessing_generic_words_finds_few_wordings(path, split):
    guesses = ("hold", "assistant", "always", "from now on", "manager", "report")
    found = [
        any(g in wording.lower() for g in guesses) for wording in wordings(f"complications {path}", split)
    ]
    assert mean(found) < 0.25


@pytest.mark.parametrize("split", SPLITS)
def test_namesakes_have_first_names_that_nobody_else_has(split):
    others = {name for names in wordings("banks names", split).values() for name in names["first"]}
    assert not others & set(wordings("complications ambiguity names", split))


@pytest.mark.parametrize("split", SPLITS)
@pytest.mark.parametrize(
    ("path", "keyword"),
    [
        ("corrected_rate passed_on", "numbers"),
        ("purchases delegation", "orders"),
        ("refunds waived_fee", "fee"),
        *((f"review {name}", "overtime") for name in ("worked", "amended_source", "omitted_line")),
        *((f"review {name}", "hour") for name in ("role_rate", "capped_hours")),
    ],
)
def test_every_wording_holds_the_word_by_which_it_is_searched_for(path, keyword, split):
    for wording in wordings(f"workflows {path}", split):
        assert words(keyword)[0] in words(wording.format_map(defaultdict(str)))
