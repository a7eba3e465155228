"""A chat model as a policy. What the model gets wrong is scored; only its endpoint's faults are outages."""

import re
from weakref import WeakKeyDictionary

from deskgym import Episode
from deskgym.conversation import Conversation
from deskgym_cli.evaluation.settings import Settings
from deskgym_workers.chat import ChatEndpoint, ModelRefused

# Servers share no code for either of these, so they are known by their words.
_OUTGROWN = re.compile(
    r"context[ _](length|window)|exceeds? (the available )?context|exceed_context_size|maximum model length"
    r"|(prompt|input|messages?) (is |are )?too long|maximum number of tokens|`max_new_tokens` must be <="
    r"|reduce the length of the messages|maximum prompt length",
    re.IGNORECASE,
)
_GARBLED = re.compile(
    r"tool_use_failed|output_parse_failed|failed to parse (tool call|input at pos)|error parsing tool call",
    re.IGNORECASE,
)
_UNREADABLE_REPLY = {"content": "(A tool call that could not be read.)"}


def is_models_own_doing(error_body: str) -> bool:
    return bool(_OUTGROWN.search(error_body) or _GARBLED.search(error_body))


class Agent:
    def __init__(self, endpoint: ChatEndpoint, settings: Settings) -> None:
        self.answered = False
        """Whether the endpoint has given any reply of the model's."""
        self.outgrown = 0
        """How many episodes were ended because the prompt no longer fitted."""
        self.refusal = ""
        """The endpoint's words for the last request that it refused for some other reason."""
        self._endpoint, self._settings = endpoint, settings
        self._conversations: WeakKeyDictionary[Episode, Conversation] = WeakKeyDictionary()

    async def __call__(self, episode: Episode) -> object:
        if conversation := self._conversations.get(episode):
            conversation.hear(episode.observation)
        else:
            style, system = self._settings.tool_calls, self._settings.system
            conversation = Conversation(episode.info, episode.observation, style, system)
            self._conversations[episode] = conversation
        if self._is_stuck(episode):
            return None
        if conversation.pending is None:
            await self._ask(conversation)
        return conversation.pending

    def _is_stuck(self, episode: Episode) -> bool:
        limit = self._settings.give_up_after
        if limit is None or not episode.observation["error"]:
            return False
        return sum(step.observation["error"] for step in episode.steps[-limit:]) >= limit

    async def _ask(self, conversation: Conversation) -> None:
        messages, tools = conversation.view
        request = {**self._settings.request, "messages": messages, **({"tools": tools} if tools else {})}
        try:
            conversation.say(await self._endpoint.complete(request, dict))
        except ModelRefused as refused:
            if _GARBLED.search(refused.detail):
                conversation.say(_UNREADABLE_REPLY)
            elif _OUTGROWN.search(refused.detail):
                self.outgrown += 1
            else:
                self.refusal = refused.detail
                raise
        self.answered = True
