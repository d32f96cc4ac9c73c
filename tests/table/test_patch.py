import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import ValidationError

from rezzed.table.patch import difference, merge

handles = st.lists(st.sampled_from("abcdef"))


def test_a_list_is_sent_as_what_is_new_in_it():
    patch = difference({"hand": list("abcde")}, {"hand": list("abdexc")})
    assert patch == {"hand": [[0, 2], [3, 5], "x", "c"]}


@settings(derandomize=True)
@given(handles, handles)
def test_any_list_can_be_patched_into_any_other(old, new):
    assert merge({"list": old}, difference({"list": old}, {"list": new})) == {"list": new}


@pytest.mark.parametrize("slices", [[[0, 2], [0, 2]], [[1, 3]], [[-1, 1]], [[0]], [["a", "b"]]])
def test_a_patch_cannot_repeat_or_invent_items(slices):
    with pytest.raises(ValidationError, match="aren’t there"):
        merge(["a", "b"], slices)
