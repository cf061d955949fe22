"""Loaded once by the process that `forking` copies, so that no copy does this work again."""

import gc

gc.disable()

from weevil.api import openapi  # noqa: E402
from weevil.api.graphql.cost import introspection_of  # noqa: E402
from weevil.api.graphql.schema import schema  # noqa: E402
from weevil.server import app, launch  # noqa: E402, F401

introspection_of(schema()._schema)
openapi.document()
gc.freeze()
gc.enable()
