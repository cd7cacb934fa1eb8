from django.urls import path

from . import views

app_name = "corner"
urlpatterns = [
    path("", views.table, name="table"),
    path("rules/", views.rules, name="rules"),
    path("deal/", views.deal, name="deal"),
    path("play/", views.play, name="play"),
    path("record/", views.record, name="record"),
]
