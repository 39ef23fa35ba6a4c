from django.dispatch import Signal

# Sent with `dataset`, inside the transaction that stores it.
dataset_created = Signal()
