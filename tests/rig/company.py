"""Plays single moves in a company, on rows and goals that a test plants."""

from msgspec import msgpack

from deskgym_tasks import action
from deskgym_tasks.apps import APPS
from deskgym_tasks.office.state import State
from deskgym_tasks.work import Told, Workflow, WorkflowTask
from deskgym_tasks.world.rows import Channel
from deskgym_tasks.world.world import World
from deskgym_workers.engine import Game


class Planted(Workflow):
    name, summary, apps, first_tools, complications = "planted", "A test's.", APPS, (), ()

    def __init__(self, plant, work=None):
        self._plant, self._work = plant, work

    def steps(self, level):
        return 50

    def plant(self, office):
        office.asked_by("Finance")
        office.request("A request", "Please see to it.", None)
        self.rows = self._plant(office)
        if not office.wants:
            office.want(Told(office.requester, [office.make.any(Channel)]))

    def work(self, agent, ask):
        self._work(agent, self.rows)


class Episode:
    """`plant(office)` returns whatever the test wants as `rows`. The company is a small one."""

    def __init__(self, plant=lambda office: None, work=None, seed=0, **options):
        workflow = Planted(plant, work)
        task = WorkflowTask("test/planted", workflow).configured({"level": 1, **options})
        self.game = Game(task, task.scenario("train", seed))
        self.rows, self.setting = workflow.rows, self.game.scenario.setting
        self.request = self.game.scenario.jobs[0].request
        self.position, _ = self.game.start()

    def play(self, tool, /, **arguments):
        self.position, self.result = self.game.step(self.position, action(tool, **arguments))
        return self.result.observation["text"]

    def do(self, tool, /, **arguments):
        text = self.play(tool, **arguments)
        assert not self.result.observation["error"], text
        return text

    def refused(self, tool, /, **arguments):
        text = self.play(tool, **arguments)
        assert self.result.observation["error"], text
        return text

    def finish(self, **arguments):
        self.do("done", **arguments)
        return self.grade

    @property
    def grade(self):
        return self.game.grade(self.position)

    @property
    def state(self):
        return msgpack.decode(self.position.state, type=State)

    @property
    def world(self):
        return World(self.setting, self.state)
