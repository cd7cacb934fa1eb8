from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("kingscorner", "0001_initial")]

    operations = [migrations.AddField(model_name="savedgame", name="record", field=models.JSONField(null=True))]
