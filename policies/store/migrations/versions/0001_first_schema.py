"""Keys, policies, populations and records."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    changes = op.create_table("changes", sa.Column("serial", sa.BigInteger, nullable=False))
    op.bulk_insert(changes, [{"serial": 0}])
    op.create_table(
        "keys",
        sa.Column("id", sa.Text),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("digest", "hint", "name")),
        sa.Column("admin", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("policies", "models")),
        sa.Column("rate_limit", sa.Integer),
        sa.Column("created_at", moment, nullable=False),
        *(sa.Column(name, moment) for name in ("expires_at", "revoked_at")),
        sa.PrimaryKeyConstraint("id", name="pk_keys"),
        sa.UniqueConstraint("digest", name="uq_keys_digest"),
    )
    op.create_table(
        "policies",
        sa.Column("name", sa.Text),
        sa.Column("version", sa.Integer),
        sa.Column("document", sa.JSON, nullable=False),
        sa.Column("created_at", moment, nullable=False),
        sa.PrimaryKeyConstraint("name", "version", name="pk_policies"),
    )
    op.create_table(
        "populations",
        sa.Column("id", sa.Integer),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "version")),
        sa.Column("created_at", moment, nullable=False),
        sa.Column("model", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_populations"),
    )
    texts = ("key_id", "request_id", "policy", "population", "population_version", "status")
    op.create_table(
        "records",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite")),
        sa.Column("created_at", moment, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("choice", "policy_version", "attempts")),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("requested", "supplied", "sampled")),
        sa.PrimaryKeyConstraint("id", name="pk_records"),
    )
    op.create_index("ix_records_key_id", "records", ["key_id", "id"])
    op.create_index("ix_records_created_at", "records", ["created_at"])
