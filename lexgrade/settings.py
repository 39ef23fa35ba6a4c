"""Settings. Every default is safe; docs/operators.md lists the environment variables."""

import gc
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import environ
from django.utils.csp import CSP

from lexcore import __version__
from lexcore.home import home
from lexgrade.installation import fingerprint, mailer_for, secret_key, storages_for

# Starting and importing make many objects, and each collection of them stops every thread.
gc.set_threshold(10_000)

env = environ.Env()

HOME = home()
HOME.mkdir(mode=0o700, parents=True, exist_ok=True)
PACKAGE = Path(__file__).resolve().parent
# A wheel holds templates and static files inside the package; a checkout, beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

SECRET_KEY = env.str("LEXGRADE_SECRET_KEY", "") or secret_key(HOME / "secret_key")
DEBUG = env.bool("LEXGRADE_DEBUG", False)

PUBLIC_URL = env.str("LEXGRADE_URL", "").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("LEXGRADE_HOSTS", default=[])]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
if PUBLIC_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "lexgrade",
    "lexgrade.accounts",
    "annotation",
    "models_app",
    "evaluation",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.contrib.humanize",
    "django.forms",
    "rest_framework",
    "drf_spectacular",
    "axes",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "lexgrade.web.downloads.Compression",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "lexgrade.web.progress.progress_middleware",
    "lexgrade.web.uploads.UploadLimitMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.csp.ContentSecurityPolicyMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "lexgrade.web.errors.ErrorMiddleware",
    "axes.middleware.AxesMiddleware",
]
# `serve` speaks plain HTTP, so an https address means that a proxy stands in front of it.
PROXIES = env.int("LEXGRADE_PROXIES", int(PUBLIC_URL.startswith("https://")))
if PROXIES > 0:
    MIDDLEWARE.insert(0, "lexgrade.web.proxy.ClientAddressMiddleware")
ROOT_URLCONF = "lexgrade.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.static",
                "django.templatetags.i18n",
                "django.contrib.humanize.templatetags.humanize",
                "lexgrade.web.tags",
            ],
        },
    }
]
FORM_RENDERER = "lexgrade.web.forms.Renderer"

STATICFILES_DIRS = [ASSETS / "static"]
# The address changes with the files, so browsers can keep them for good.
STATIC_URL = f"/static/{fingerprint(ASSETS / 'static')}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False
WHITENOISE_MAX_AGE = 0 if DEBUG else 365 * 24 * 3600

# Several machines share a folder or a bucket; docs/deployment.md shows both.
STORAGE = env.str("LEXGRADE_STORAGE", "")
SHARED = Path(STORAGE).absolute() if STORAGE and not STORAGE.startswith("s3://") else HOME
STORAGES = storages_for(STORAGE)
MEDIA_ROOT = SHARED / "files"
WORK_ROOT = SHARED / "work"
# Beside the stored files, since /tmp may be memory and storing an upload is then one rename.
FILE_UPLOAD_TEMP_DIR = SHARED / "incoming"
FILE_UPLOAD_TEMP_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
DATA_UPLOAD_MAX_NUMBER_FILES = 500  # A corpus may come as loose files.
UPLOAD_LIMIT = 256 * 2**20
# By route name, for those that take more.
UPLOAD_LIMITS = dict.fromkeys(["resources", "api-resources"], 6 * 2**30)
UPLOAD_LIMITS |= dict.fromkeys(["import-study", "api-import-study"], 2 * 2**30)
BROKER_URL = env.str("CELERY_BROKER_URL", "")

DATABASES = {"default": env.db("DATABASE_URL", default="sqlite://")}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    if not env.str("DATABASE_URL", ""):
        DATABASES["default"]["NAME"] = str(HOME / "lexgrade.sqlite3")
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        # lexgrade.checkpoints says why SQLite must not checkpoint by itself.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
        "PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit=4000000",
    }
DATABASES["default"] |= {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "lexgrade.accounts.backend.AccountBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "sign-in"
SESSION_COOKIE_AGE = 30 * 24 * 3600
# Cookies ignore ports, so the usual names would clash with other programs on localhost.
SESSION_COOKIE_NAME = "lexgrade_session"
CSRF_COOKIE_NAME = "lexgrade_csrf"
CSRF_FAILURE_VIEW = "lexgrade.web.error_pages.out_of_date"
# A classroom shares one address, so one person's typing must not lock out the rest.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_USERNAME_CALLABLE = "lexgrade.accounts.backend.attempted_username"
AXES_LOCKOUT_CALLABLE = "lexgrade.web.error_pages.locked_out"
SECURE_CSP = {
    "default-src": [CSP.SELF],
    "img-src": [CSP.SELF, "data:"],
    "object-src": [CSP.NONE],
    "base-uri": [CSP.NONE],
    "form-action": [CSP.SELF],
    "frame-ancestors": [CSP.NONE],
}

EMAIL_ENABLED = bool(env.str("EMAIL_URL", ""))
MAILERS = {"default": mailer_for(env.str("EMAIL_URL", "") or "dummymail://")}
SILENCED_SYSTEM_CHECKS = [] if EMAIL_ENABLED else ["mail.E001"]  # A site may run without mail.
DEFAULT_FROM_EMAIL = env.str("LEXGRADE_EMAIL_FROM", "lexgrade@localhost")

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("de", "Deutsch"),
    ("fr", "Français"),
    ("hr", "Hrvatski"),
    ("it", "Italiano"),
]
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = env.str("LEXGRADE_TIME_ZONE", "UTC")

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "lexgrade.accounts.tokens.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "lexgrade.web.paging.ApiPagination",
    "DEFAULT_SCHEMA_CLASS": "lexgrade.reference.schema.RouteSchema",
    "DEFAULT_THROTTLE_CLASSES": ["lexgrade.web.throttle.RequestRate"],
    "EXCEPTION_HANDLER": "lexgrade.web.errors.api_error",
    "COERCE_DECIMAL_TO_STRING": False,
}
REQUESTS_A_MINUTE = env.int("LEXGRADE_REQUESTS_A_MINUTE", 12_000)
SPECTACULAR_SETTINGS = {
    "TITLE": "LexGrade",
    "VERSION": __version__,
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "SCHEMA_PATH_PREFIX": r"/api(/studies/\{study_id\}(/editions/\{language\})?)?",
    "ENUM_NAME_OVERRIDES": {
        "ProbeKind": "annotation.rating.probes.WRITTEN_KINDS",
        "ResourceRole": "models_app.models.Resource.Role",
        "MemberRole": "annotation.models.Role",
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
