"""Which key an audit is of. It is settled first, and without loading the estimator."""

from collections import Counter

from policies.errors import NotFoundError
from policies.store import Store


def audited_key(store: Store, key: str | None, policy: str | None) -> str:
    """The id of the given key, or else of the only one that has records. It has some under `policy`."""
    key_id = None if key is None else store.keys.get(key).id
    rows = store.records.counts(key_id)
    counts: Counter[str] = Counter()
    for row in rows:
        counts[row["key_id"]] += row["people"]
    if key_id and not counts:
        raise NotFoundError(f"The key {key_id} has no records yet.")
    if not counts:
        raise NotFoundError("No key has records yet. To audit a file, give --from FILE and --policy.")
    if len(counts) > 1:
        listed = ", ".join(f"{name} ({people:,} records)" for name, people in counts.most_common())
        raise NotFoundError(f"Several keys have records. Choose one with --key: {listed}.")
    if policy not in (None, *(names := sorted({row["policy"] for row in rows}))):
        raise NotFoundError(
            f"The key has no records under that policy. It has some under: {', '.join(names)}."
        )
    return next(iter(counts))
