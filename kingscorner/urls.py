from django.urls import URLPattern

app_name = "corner"
urlpatterns: list[URLPattern] = []
