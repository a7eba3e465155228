"""A chat model as a policy. What the model gets wrong is scored; only its endpoint's faults are outages."""

import re
from weakref import WeakKeyDictionary

from deskgym import Episode
from deskgym.conversation import Conversation
from deskgym.prompts import prompts_for
from deskgym_cli.evaluation.settings import Settings
from deskgym_workers.chat import ChatEndpoint, Completion, ModelRefused

# Servers share no code for either of these, so they are known by their words.
_OUTGROWN = re.compile(
    r"context[ _](length|window)|exceeds? (the available )?context|exceed_context_size|maximum model length"
    r"|(prompt|input|messages?) (is |are )?too long|maximum number of tokens|`max_new_tokens` must be <="
    r"|reduce the length of the messages|maximum prompt length",
    re.IGNORECASE,
)
_GARBLED = re.compile(
    r"tool_use_failed|output_parse_failed|failed to parse (tool call|input at pos)|error parsing tool call"
    r"|malformed_function_call",
    re.IGNORECASE,
)
_BAD_REQUESTS = (400, 413, 422)
_UNPARSED = Completion({"content": "(A tool call that could not be read.)"}, "unparsed")


def is_garbled_call(error_body: str) -> bool:
    return bool(_GARBLED.search(error_body))


class Agent:
    def __init__(self, endpoint: ChatEndpoint, settings: Settings) -> None:
        self._endpoint, self._settings = endpoint, settings
        self._conversations: WeakKeyDictionary[Episode, Conversation] = WeakKeyDictionary()

    async def __call__(self, episode: Episode) -> object:
        if conversation := self._conversations.get(episode):
            conversation.hear(episode.observation)
        else:
            conversation = self._conversations[episode] = self._begin(episode)
        if self._is_stuck(episode):
            return None
        reasons, at = episode.account.finish_reasons, episode.step_count
        if conversation.pending is not None:
            reasons[at] = reasons[at - 1]
        elif completion := await self._ask(conversation, is_first=at == 0):
            conversation.say(*completion)
            reasons[at] = completion.finish_reason
        else:
            episode.account.stop = "context"
        return conversation.pending

    def _begin(self, episode: Episode) -> Conversation:
        episode.account.system = system = self._settings.system
        prompts = prompts_for(episode.info, system)
        return Conversation(episode.tools, prompts, episode.observation, self._settings.tool_calls)

    def _is_stuck(self, episode: Episode) -> bool:
        limit = self._settings.give_up_after
        if limit is None or not episode.observation["error"]:
            return False
        return sum(step.observation["error"] for step in episode.steps[-limit:]) >= limit

    async def _ask(self, conversation: Conversation, is_first: bool) -> Completion | None:
        """None if the model's own play has filled its context. It had no part in the first prompt."""
        messages, tools = conversation.view
        request = {**self._settings.request, "messages": messages, **({"tools": tools} if tools else {})}
        try:
            return await self._endpoint.complete(request, lambda completion: completion)
        except ModelRefused as refused:
            if is_garbled_call(refused.detail):
                return _UNPARSED
            if refused.status in _BAD_REQUESTS and _OUTGROWN.search(refused.detail) and not is_first:
                return None
            raise
