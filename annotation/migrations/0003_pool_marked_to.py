from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('annotation', '0002_cover_rating_figures'),
    ]

    operations = [
        migrations.AddField(
            model_name='edition',
            name='pool_marked_to',
            field=models.BigIntegerField(default=0, editable=False, help_text='The id of the last rating that those marks reflect.'),
        ),
    ]
