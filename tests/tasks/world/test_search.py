import re
from datetime import timedelta
from random import Random

import pytest

from deskgym_tasks.apps.crm import Account
from deskgym_tasks.apps.mail import Mail
from deskgym_tasks.apps.projects import ProjectTask
from deskgym_tasks.world.query import parse_query
from deskgym_tasks.world.rows import ME, Person
from deskgym_tasks.world.search import search
from deskgym_tasks.world.words import has_phrase, words
from tests.rig.company import Episode


def with_tasks(office):
    owner = office.colleague()
    return owner, [office.make.task(owner.id, title=f"Wash window {n}") for n in range(30)]


def found(episode, kind, query):
    return search(episode.world, kind, parse_query(episode.setting, kind, query))


def terms(episode, rng):
    """A term of a query, with what it means."""
    label, task = episode.setting.label, rng.choice(episode.setting.rows(ProjectTask))
    word = task.title.split()[-1]
    text, test = rng.choice(
        [
            (f"status:{task.status}", lambda t: t.status == task.status),
            ("priority:low,HIGH", lambda t: t.priority != "normal"),
            (f'assignee:"{label(task.assignee)}"', lambda t: t.assignee == task.assignee),
            (f"project={label(task.project).lower()}", lambda t: t.project == task.project),
            (f"due<{task.due}", lambda t: t.due < task.due),
            (f"due:>={task.due}", lambda t: t.due >= task.due),
            (f"title:{word.upper()}", lambda t: words(word)[0] in words(t.title)),
        ]
    )
    return (f"-{text}", lambda t: not test(t)) if rng.random() < 0.25 else (text, test)


@pytest.mark.parametrize("seed", range(4))
def test_any_query_finds_just_the_rows_that_fit_whether_old_planted_or_changed(seed):
    episode, rng = Episode(with_tasks, seed=seed), Random(seed)
    for task in rng.sample(episode.setting.rows(ProjectTask), 12):
        change = rng.choice([{"status": "blocked"}, {"assignee": episode.rows[0].name}, None])
        episode.do("update_task" if change else "delete_record", id=task.id, **change or {})
    episode.do("create_task", title="Wash door", assignee="me", due="tomorrow")
    ids = [*(task.id for task in episode.setting.rows(ProjectTask)), *episode.world.changed("task")]
    rows = {row for row in map(episode.world.get, ids) if row}
    for _ in range(100):
        clauses = [[terms(episode, rng) for _ in range(rng.randint(1, 2))] for _ in range(rng.randrange(4))]
        query = " ".join(" OR ".join(text for text, _ in clause) for clause in clauses)
        wanted = {row for row in rows if all(any(test(row) for _, test in clause) for clause in clauses)}
        assert found(episode, ProjectTask, query) == sorted(wanted, key=lambda t: (t.due, t.id))[::-1], query


def test_a_long_result_is_paged_and_never_cut():
    episode = Episode(with_tasks)
    pages = [episode.do("search_tasks", query="wash windows", page=page) for page in (1, "2", 3)]
    assert sorted(re.findall(r"\[(task_\d+)", "".join(pages))) == sorted(task.id for task in episode.rows[1])
    assert pages[0].endswith("Page 1 of 3. Ask for page 2 to see more.")
    assert "The pages are 1 to 3" in episode.refused("search_tasks", query="wash windows", page=4)


def test_a_long_record_is_paged_and_never_cut():
    text = "\n".join(f"Line {n} of the minutes." for n in range(600))
    episode = Episode(lambda office: office.make.file(ME, text=text))
    pages = [episode.do("open_record", id=episode.rows.id, page=page) for page in (1, 2, 3)]
    whole = "".join(page.rpartition("\nPage ")[0] for page in pages)
    assert whole.endswith(text.replace("\n", "\n  "))


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("colour:red", "The filters are: title, project, assignee, status, priority, due."),
        ("status:finished", "not one of: open, blocked, done"),
        ("assignee:Zebedee", "There is no person"),
        ("project:Zebedee", "The choices are"),
        ("due<03/04/2026", "could have its day or its month first"),
        ("status<open", "has no order"),
        ("NOT status:open", "put a minus before it"),
        ("a " * 41, "the limit is 40 terms"),
    ],
)
def test_a_bad_query_is_refused_with_the_choices(query, said):
    assert said in Episode().refused("search_tasks", query=query)


def test_an_unknown_id_is_refused_with_the_way_to_find_one():
    episode = Episode()
    assert "search_tasks lists their ids" in episode.refused("open_record", id="task_7")
    assert "An id begins with one of: person_," in episode.refused("open_record", id="thing_7")


def test_a_row_is_found_by_the_name_of_what_it_links_to():
    episode = Episode(lambda office: office.make.bill(office.make.any(Account, kind="supplier"), "approved"))
    supplier = episode.setting.label(episode.rows.account)
    assert episode.rows.id in episode.do("search_bills", query=supplier.lower())
    assert episode.do("open_record", id=supplier).startswith(f"[{episode.rows.account}]")


def test_mail_takes_the_filters_that_mail_programs_do_and_quotes_the_paragraph_that_matched():
    def plant(office):
        sent, paragraphs = office.make.moment(-9, -9), ("First this.", "The zeppelins cost 1,250 each.")
        return office.setting.plant(office.make.mail(office.colleague(), ME, sent, "Hello", *paragraphs))

    episode = Episode(plant)
    mail, day = episode.rows, episode.rows.date.date()
    sender = episode.setting.get(mail.sender)
    query = f"zeppelin 1250 from:{sender.email} to:me after:{day} before:{day + timedelta(1)} subject:hello"
    assert found(episode, Mail, query) == [mail]
    assert found(episode, Mail, f"zeppelin from:{episode.setting.backdrop.domain}") == [mail]
    assert found(episode, Mail, f"zeppelin before:{day}") == []
    assert episode.do("search_mail", query="zeppelin").endswith("\n  ... The zeppelins cost 1,250 each. ...")


@pytest.mark.parametrize(
    "pair", ["invoice invoices", "meeting meetings", "copy copies", "bill billed", "journey journeys"]
)
def test_a_word_finds_its_other_forms(pair):
    assert len(set(words(pair))) == 1


@pytest.mark.parametrize("pair", ["records recording", "accounts accounting", "brief briefings"])
def test_a_word_does_not_find_another_that_only_looks_like_a_form_of_it(pair):
    assert len(set(words(pair))) == 2


def test_quoted_words_match_as_a_phrase():
    titles = ("Paint the red zeppelins", "Paint the zeppelin red", "Bored zeppelin, red")
    episode = Episode(lambda office: [office.make.task(ME, title=title) for title in titles])
    for query in ('"Red zeppelin"', "'red zeppelin'", 'title:"red zeppelin"'):
        assert found(episode, ProjectTask, query) == episode.rows[:1]
    assert {*found(episode, ProjectTask, 'zeppelin -"red zeppelin"')} == {*episode.rows[1:]}
    assert {*found(episode, ProjectTask, '"red zeppelin" OR bored')} == {*episode.rows[::2]}
    assert {*found(episode, ProjectTask, "red zeppelin")} == {*episode.rows}


def test_a_quoted_name_finds_what_links_to_its_bearer_and_not_a_mix_of_two_names():
    def plant(office):
        owner = office.colleague()
        theirs = office.make.task(owner.id)
        return owner, theirs, office.make.task(owner.id, title="Zeppelin")

    episode = Episode(plant)
    owner, *tasks = episode.rows
    assert {*tasks} <= {*found(episode, ProjectTask, f'"{owner.name}"')}
    assert found(episode, ProjectTask, f"{owner.first_name} zeppelin") == tasks[1:]
    assert found(episode, ProjectTask, f'"{owner.first_name} zeppelin"') == []


def test_any_text_has_a_phrase_just_when_its_words_do():
    rng = Random(0)
    parts = [
        "art",
        "Smart",
        "arts",
        "1,250",
        "1250",
        "show",
        "showing",
        "a_b",
        " ",
        " ",
        ", ",
        "-",
        "\n",
        "é",
    ]
    for _ in range(2000):
        text, sought = ("".join(rng.choices(parts, k=count)) for count in (12, 3))
        phrase = words(sought) or ["art"]
        assert has_phrase(text, phrase) == (f" {' '.join(phrase)} " in f" {' '.join(words(text))} "), text
        assert words(f"{text} é") == [*words(text), "é"]


def test_a_firms_name_finds_its_peoples_mail():
    def plant(office):
        firm = office.make.account("customer", office.requester.id)
        contact = office.setting.one(Person, firm.contact)
        return firm, office.setting.plant(
            office.make.mail(contact, ME, office.after_request(), "Notice", "Stop.")
        )

    episode = Episode(plant)
    firm, mail = episode.rows
    for query in (firm.title.split()[0], f'"{firm.title}"'):
        assert f"[{mail.id}]" in episode.do("search_mail", query=query)
