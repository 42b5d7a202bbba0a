"""The site, and a way to see the templates that only a fault or another setting would show."""

from django.shortcuts import render
from django.urls import include, path

urlpatterns = [
    path("templates/<path:template_name>", render),
    path("", include("tictactoe.urls")),
]
