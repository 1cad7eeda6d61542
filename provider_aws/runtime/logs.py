"""Structured logs on standard error: JSON, or plain lines on a terminal."""

import sys

# structlog imports rich if it can, for tracebacks that we do not use. That only delays the start.
_hides_rich = "rich" not in sys.modules
if _hides_rich:
    sys.modules["rich"] = None  # type: ignore[assignment]
import structlog  # noqa: E402

if _hides_rich:
    del sys.modules["rich"]

log: structlog.typing.FilteringBoundLogger = structlog.get_logger()


def configure_logs(level: int) -> None:
    # The SDK's own debug log would show request bodies, and so passwords. It stays off.
    terminal = structlog.dev.ConsoleRenderer(repr_native_str=True, exception_formatter=structlog.dev.plain_traceback)
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.processors.format_exc_info,
            terminal if sys.stderr.isatty() else structlog.processors.JSONRenderer(),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
