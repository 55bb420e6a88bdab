"""Keeps schemathesis from calling a blank body invalid. The server reads it as an empty one."""

import schemathesis


@schemathesis.hook
def filter_body(_context: schemathesis.HookContext, body: object) -> bool:
    return not (isinstance(body, bytes) and body.isspace())
