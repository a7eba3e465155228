"""Puts a policy into words."""

from random import Random

from deskgym_tasks.task import Split
from deskgym_tasks.triage.cast import Cast
from deskgym_tasks.triage.policy import OTHER, PROJECTS, SECURITY, Policy, Rule, words
from deskgym_tasks.triage.tiers import Tier
from deskgym_tasks.wording import day_name, listed


class Memo:
    def __init__(self, rng: Random, split: Split, tier: Tier, policy: Policy, cast: Cast) -> None:
        self.rng, self.tier, self.policy, self.cast = rng, tier, policy, cast
        self.words = words("memo", split)

    def _say(self, key: str, **slots: object) -> str:
        phrase: str = self.rng.choice(self.words[key])
        return phrase.format_map(slots)

    def brief(self) -> str:
        cast, today = self.cast, self.cast.today
        text = self._say(
            "brief",
            me=cast.me.name,
            company=cast.company.name,
            today=f"{day_name(today)} {today.year}",
            count=self.tier.emails,
        )
        more = {"labels": self.tier.labelled, "replies": self.tier.threads}
        return " ".join([text, *(self._say(key) for key, applies in more.items() if applies)])

    def text(self) -> str:
        sections = [self._rules()]
        if self.tier.labelled:
            sections += [self._priorities(), self._categories(), self._address_book()]
        if self.tier.threads:
            sections += [self._say("phishing"), self._say("threads"), self._notes()]
        return "\n\n".join(sections)

    def categories(self) -> tuple[str, ...]:
        names = [*self.policy.categories.values()]
        if names and self.policy.files_project:
            names.append(PROJECTS)
        if self.tier.threads:
            names.append(SECURITY)
        return tuple(sorted(dict.fromkeys(names)))

    def _term(self, term: str, limit: int = 0) -> str:
        phrase: str = self.rng.choice(self.words["terms"][term])
        cast = self.cast
        return phrase.format(
            limit=cast.spell(limit), days=self.policy.days, boss=cast.boss.name, project=cast.projects[0]
        )

    def _when(self, rule: Rule) -> str:
        limit = self.policy.limits.get(rule.topics[0].id, 0)
        return " and ".join([self._term(term, limit) for term in rule.when.terms])

    def _then(self, rule: Rule, it: str = "it") -> str:
        phrase: str = self.rng.choice(self.words["actions"][rule.action])
        return phrase.format(desk=rule.desk, it=it)

    def _rules(self) -> str:
        *named, (rest,) = self.policy.by_topic
        lines = [f"If {self._when(rule)}, {self._then(rule)}." for rule in self.policy.overrides]
        for *branches, last in named:
            label = listed([topic.label for topic in last.topics])
            steps = [f"if {self._when(rule)}, {self._then(rule)}" for rule in branches]
            steps.append(self._then(last, "it" if branches else "them"))
            lines.append(f"{label[0].upper()}{label[1:]}: {'; otherwise '.join(steps)}.")
        lines.append(f"{self._say('rest')}: {self._then(rest)}.")
        numbered = [f"{number}. {line}" for number, line in enumerate(lines, 1)]
        return "\n".join([self._say("headings"), *numbered])

    def _priorities(self) -> str:
        ranking = self.policy.ranking
        raising = [self._term(trait) for trait in ranking.raising]
        text = self._say(
            "counted" if ranking.counted else "ranked",
            any=" or ".join(raising),
            each="; ".join(raising),
            low=listed([topic.label for topic in ranking.low]),
        )
        return f"{text} Phishing is always {ranking.phishing}." if self.tier.threads else text

    def _categories(self) -> str:
        policy = self.policy
        labels: dict[str, list[str]] = {}
        for line in policy.by_topic[:-1]:
            for topic in line[0].topics:
                labels.setdefault(policy.categories[topic.id], []).append(topic.label)
        lines = [f"{SECURITY}: phishing"] if self.tier.threads else []
        if policy.files_project:
            lines.append(f"{PROJECTS}: any email that mentions {self.cast.projects[0]}")
        lines += [f"{name}: {listed(labels[name])}" for name in sorted(labels)]
        return "\n- ".join([self._say("categories"), *lines, f"{OTHER}: everything else"])

    def _address_book(self) -> str:
        cast = self.cast
        lines = sorted(
            f"{company.name} ({company.domain}): {kind}{', key partner' if key else ''}"
            for (kind, key), (company, _) in cast.partners.items()
        )
        lines.append(f"{cast.company.name} ({cast.company.domain}): us. Your manager is {cast.boss.name}.")
        if leave := cast.leave:
            lines.append(f"Desks: {'; '.join([f'{desk}, {p.name}' for desk, p in cast.desks.items()])}.")
            away, cover = cast.desks[leave.desk].name, leave.cover.name
            first, last = day_name(leave.first), day_name(leave.last)
            lines.append(self._say("leave", away=away, cover=cover, first=first, last=last))
        return "\n- ".join(["Address book:", *lines])

    def _notes(self) -> str:
        spell = self.cast.spell
        lines = [
            f"{project}: budget {spell(budget)}; launch on {spell(launch)}; meets in the {room} room"
            for project, (budget, launch, room) in sorted(self.cast.notes.items())
        ]
        return "\n- ".join(["Project notes:", *lines])
