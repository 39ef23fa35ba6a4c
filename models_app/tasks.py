"""Imports each module that declares a kind of job, so that workers know them all."""

import models_app.aligners.tasks
import models_app.catalogue.tasks
import models_app.explorer.tasks
import models_app.resources.tasks
import models_app.sampling.tasks
import models_app.training.tasks  # noqa: F401
