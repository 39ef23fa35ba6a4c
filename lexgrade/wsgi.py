import os

from django.core.wsgi import get_wsgi_application
from django.utils.module_loading import import_string

from lexgrade.checkpoints import checkpoint_in_background

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lexgrade.settings")
site = get_wsgi_application()
# By name, since it can be imported only once Django is set up.
application = import_string("annotation.rating.shortcut.AnswerShortcut")(site)
checkpoint_in_background()
