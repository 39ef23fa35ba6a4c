from django.dispatch import Signal

# Sent with `model`, inside the transaction that makes it ready.
model_ready = Signal()
# Sent with `aligner`, likewise.
aligner_ready = Signal()
