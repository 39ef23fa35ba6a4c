from django.contrib.auth import views as auth
from django.urls import path, reverse_lazy
from django.views.i18n import set_language

from lexgrade.accounts import api, views
from lexgrade.web.language import localised

change_password = auth.PasswordChangeView.as_view(
    template_name="accounts/new_password.html", success_url=reverse_lazy("account")
)
reset_sent = auth.PasswordResetDoneView.as_view(template_name="accounts/reset_sent.html")
reset_password = views.ResetPassword.as_view()

urlpatterns = [
    path("welcome/<slug:secret>/", views.first_account, name="first-account"),
    path("sign-in/", localised(views.SignIn.as_view()), name="sign-in"),
    path("sign-out/", auth.LogoutView.as_view(), name="sign-out"),
    path("language/", set_language, name="set-language"),
    path("account/", localised(views.profile), name="account"),
    path("account/password/", localised(change_password), name="change-password"),
    path("account/tokens/", views.tokens, name="tokens"),
    path("account/tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke-token"),
    # Django's own views and e-mails look up these three names.
    path("reset/", localised(views.ForgottenPassword.as_view()), name="password_reset"),
    path("reset/sent/", localised(reset_sent), name="password_reset_done"),
    path("reset/<uidb64>/<token>/", localised(reset_password), name="password_reset_confirm"),
    path("api/me/", api.Profile.as_view(), name="api-me"),
    path("api/tokens/", api.Tokens.as_view(), name="api-tokens"),
    path("api/tokens/<int:token_id>/", api.RevokeToken.as_view(), name="api-token"),
]
