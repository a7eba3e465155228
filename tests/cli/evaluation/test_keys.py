"""Only the choice of key is tested: nothing here makes a request."""

import pytest

from deskgym.errors import BadOption
from deskgym_cli.evaluation.keys import keys_for

BOTH = {"HF_TOKEN": "hf", "OPENAI_API_KEY": "sk-1, sk-2"}


@pytest.mark.parametrize(
    ("url", "keys"),
    [
        ("https://router.huggingface.co/v1", ["hf"]),
        ("https://abc.us-east-1.aws.endpoints.huggingface.cloud/v1", ["hf"]),
        ("https://API.openai.com:443/v1", ["sk-1", "sk-2"]),
        ("https://eu.api.openai.com/v1", ["sk-1", "sk-2"]),
        ("http://api.openai.com/v1", []),
        ("https://api.openai.com.other.example/v1", []),
        ("https://nothuggingface.co/v1", []),
        ("https://other.example/api.openai.com", []),
        ("https://somebody.hf.space/v1", []),
        ("http://127.0.0.1:8080/v1", []),
    ],
)
def test_providers_key_goes_only_to_the_provider(url, keys):
    assert keys_for(url, [], BOTH) == keys
    assert keys_for(url, ["mine,spare", "last"], BOTH) == ["mine", "spare", "last"]


@pytest.mark.parametrize(
    "url",
    [
        "localhost:8080",
        "https://[",
        "https://api.openai.com@other.example",
        "https://a.example\\.huggingface.co",
    ],
)
def test_url_with_no_plain_host_is_refused(url):
    with pytest.raises(BadOption, match="--base-url"):
        keys_for(url, [], BOTH)
