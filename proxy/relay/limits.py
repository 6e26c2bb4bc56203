"""Sizes and times that bound the relay. Each lies above real use, images included."""

MIB = 1024 * 1024

MAX_REQUEST_BYTES = 512 * MIB  # Refused beyond this. OpenAI's largest single upload is 512 MB.
MAX_COPY_BYTES = 32 * MIB  # Of a request, and of a response. Anthropic's largest request is 32 MB.
MAX_HELD_BYTES = MIB  # A body that we do not copy is passed on as it arrives, once it is larger than this.
MAX_HEADER_BYTES = 64 * 1024

CONNECT_SECONDS = 10.0
# Most model servers drop an idle connection after 5 seconds. Letting go first avoids racing them.
IDLE_SECONDS = 4.0
# A connection that was already dead fails within a round trip. A later failure may have cost a generation.
STALE_SECONDS = 1.0
