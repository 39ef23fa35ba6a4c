import os
import threading
import time


def end_with_parent() -> None:
    """End this process soon after its parent ends, even if the parent was killed outright."""
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
