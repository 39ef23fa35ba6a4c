import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('annotation', '0001_initial'),
        ('models_app', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Column',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('part', models.CharField(choices=[('all', 'All pairs'), ('random', 'Random split'), ('lexical', 'Lexical split'), ('new-words', 'Lexical split, new words'), ('binary', 'Binary detection')], max_length=10)),
                ('name', models.CharField(max_length=120)),
                ('benchmark', models.CharField(blank=True, help_text='The published set with just these pairs and scores.', max_length=20)),
                ('rows', models.JSONField(default=list, help_text="Indices into the data set's rows.")),
                ('size', models.PositiveIntegerField()),
                ('human', models.FloatField(blank=True, null=True, verbose_name='Mean-IAA')),
                ('ceiling', models.FloatField(blank=True, null=True)),
                ('copy_source', models.FloatField(blank=True, null=True)),
                ('human_interval', models.JSONField(blank=True, null=True)),
                ('copy_interval', models.JSONField(blank=True, null=True)),
                ('dataset', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='columns', to='annotation.dataset')),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='columns', to='annotation.study')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Entry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=300)),
                ('description', models.TextField(blank=True)),
                ('split', models.CharField(blank=True, help_text='The split whose train and dev ratings it saw.', max_length=10)),
                ('badges', models.JSONField(default=list)),
                ('language_pairs', models.JSONField(default=list)),
                ('withdrawn', models.BooleanField(default=False)),
                ('error', models.TextField(blank=True, help_text='Why its last scoring failed.')),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('model', models.OneToOneField(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='entry', to='models_app.trainedmodel')),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='annotation.study')),
                ('submitter', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'verbose_name_plural': 'entries',
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='GoldList',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=200)),
                ('language', models.CharField(max_length=35)),
                ('task', models.CharField(choices=[('morphemes', 'Morphemes'), ('terms', 'Terms')], max_length=10)),
                ('origin', models.CharField(help_text="file, study, or a key of the catalogue's.", max_length=50)),
                ('pairs', models.JSONField()),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='annotation.member')),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='gold_lists', to='annotation.study')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='AlignmentResult',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('rows', models.JSONField(default=list, help_text='One for each direction and method.')),
                ('software', models.CharField(blank=True, max_length=50)),
                ('aligner', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='models_app.aligner')),
                ('job', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, related_name='alignment_result', to='models_app.job')),
                ('gold', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='results', to='evaluation.goldlist')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Prediction',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('packed', models.BinaryField()),
                ('dataset', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='annotation.dataset')),
                ('entry', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='predictions', to='evaluation.entry')),
            ],
        ),
        migrations.CreateModel(
            name='Result',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('value', models.FloatField(blank=True, null=True)),
                ('low', models.FloatField(blank=True, null=True)),
                ('high', models.FloatField(blank=True, null=True)),
                ('coverage', models.FloatField()),
                ('covered_value', models.FloatField(blank=True, null=True)),
                ('replicates', models.BinaryField(help_text="The figure on each of the column's resamples.")),
                ('software', models.CharField(help_text='The version that scored it.', max_length=50)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('column', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='results', to='evaluation.column')),
                ('entry', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='results', to='evaluation.entry')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Submission',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('rows', models.JSONField(help_text='[word1, lang1, word2, lang2, pos, score] for each.')),
                ('entry', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='submission', to='evaluation.entry')),
            ],
        ),
        migrations.AddConstraint(
            model_name='column',
            constraint=models.UniqueConstraint(models.F('dataset'), models.F('part'), name='one_column_a_part'),
        ),
        migrations.AddConstraint(
            model_name='column',
            constraint=models.UniqueConstraint(models.F('study'), models.F('benchmark'), condition=models.Q(('part', 'binary')), name='one_binary_column'),
        ),
        migrations.AddConstraint(
            model_name='alignmentresult',
            constraint=models.UniqueConstraint(models.F('gold'), models.F('aligner'), name='one_result_a_gold_list'),
        ),
        migrations.AddConstraint(
            model_name='prediction',
            constraint=models.UniqueConstraint(models.F('entry'), models.F('dataset'), name='one_prediction_a_set'),
        ),
        migrations.AddConstraint(
            model_name='result',
            constraint=models.UniqueConstraint(models.F('column'), models.F('entry'), name='one_result_a_column'),
        ),
    ]
