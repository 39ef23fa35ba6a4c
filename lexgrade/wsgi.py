import os

from django.core.wsgi import get_wsgi_application

from lexgrade.checkpoints import checkpoint_in_background

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lexgrade.settings")
application = get_wsgi_application()
checkpoint_in_background()
