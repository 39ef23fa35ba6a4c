import django.db.models.deletion
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('annotation', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Worker',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('queue', models.CharField(choices=[('short', 'Short'), ('long', 'Long')], max_length=10)),
                ('machine', models.CharField(max_length=300)),
                ('pid', models.PositiveIntegerField()),
                ('seen_at', models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name='Job',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(max_length=50)),
                ('arguments', models.JSONField(default=dict)),
                ('title', models.TextField()),
                ('queue', models.CharField(choices=[('short', 'Short'), ('long', 'Long')], max_length=10)),
                ('state', models.CharField(choices=[('queued', 'Queued'), ('running', 'Running'), ('done', 'Done'), ('failed', 'Failed'), ('cancelled', 'Cancelled')], default='queued', max_length=10)),
                ('claim', models.UUIDField(blank=True, help_text='Names the run that may write here.', null=True)),
                ('attempts', models.PositiveSmallIntegerField(default=0)),
                ('folder', models.UUIDField(default=uuid.uuid4, help_text='Names its folder of checkpoints.')),
                ('stage', models.TextField(blank=True)),
                ('share_done', models.FloatField(blank=True, help_text='Of the current stage.', null=True)),
                ('seconds_left', models.FloatField(blank=True, help_text='In the current stage.', null=True)),
                ('losses', models.JSONField(default=dict, help_text='[units done, loss] points, by stage.')),
                ('result', models.JSONField(blank=True, null=True)),
                ('error', models.TextField(blank=True)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('sent_at', models.DateTimeField(blank=True, null=True)),
                ('started_at', models.DateTimeField(blank=True, null=True)),
                ('ended_at', models.DateTimeField(blank=True, null=True)),
                ('by', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('study', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='jobs', to='annotation.study')),
                ('worker', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='jobs', to='models_app.worker')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Aligner',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=200)),
                ('language', models.CharField(max_length=35)),
                ('method', models.CharField(max_length=20)),
                ('settings', models.JSONField(default=dict)),
                ('recipe', models.JSONField(default=dict, help_text='The keys of its inputs, by input.')),
                ('made_from', models.JSONField(default=list, help_text='The recipe as [label, text] lines.')),
                ('last_correction', models.PositiveBigIntegerField(default=0, help_text='It uses the corrected splits up to this id.')),
                ('folder', models.CharField(blank=True, help_text='Its name in the storage.', max_length=100)),
                ('sizes', models.JSONField(default=dict, help_text='Counts of words and morphemes, by language.')),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('ready_at', models.DateTimeField(blank=True, null=True)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='annotation.member')),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='aligners', to='annotation.study')),
                ('job', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, related_name='aligner', to='models_app.job')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Resource',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('role', models.CharField(choices=[('vectors', 'word vectors'), ('entailment', 'entailment pairs'), ('synonyms', 'synonyms'), ('antonyms', 'antonyms'), ('dictionary', 'dictionary'), ('corpus', 'corpus'), ('affixes', 'affix list')], max_length=20)),
                ('language', models.CharField(help_text='For a dictionary, that of its second column.', max_length=35)),
                ('name', models.CharField(max_length=200)),
                ('file', models.CharField(help_text='Its name in the storage.', max_length=300)),
                ('size', models.PositiveBigIntegerField(help_text='In bytes.')),
                ('pairs', models.PositiveIntegerField(blank=True, help_text='In a list of pairs.', null=True)),
                ('summary', models.TextField(blank=True, help_text='What the check of the file found.')),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='annotation.member')),
                ('job', models.OneToOneField(blank=True, help_text='Checks a file that is too large to check while the user waits.', null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='models_app.job')),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='resources', to='annotation.study')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='AlignerFile',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('aligner', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='models_app.aligner')),
                ('resource', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='models_app.resource')),
            ],
        ),
        migrations.AddField(
            model_name='aligner',
            name='files',
            field=models.ManyToManyField(related_name='+', through='models_app.AlignerFile', to='models_app.resource'),
        ),
        migrations.CreateModel(
            name='SharedResource',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('source', models.CharField(help_text='A name in the catalogue, hub:MODEL, or the path of an encoder or vector file.', max_length=500, unique=True)),
                ('language', models.CharField(blank=True, help_text='Empty if it serves every language.', max_length=35)),
                ('job', models.OneToOneField(blank=True, help_text='Fetches it. Empty if a command did.', null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='models_app.job')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='SplitCorrection',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('language', models.CharField(max_length=35)),
                ('word', models.CharField(help_text='In lower case, with no hyphen.', max_length=200)),
                ('splits', models.JSONField(help_text='[morpheme, lexeme] pairs. Empty hands the word back to the splitter.', null=True)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='annotation.member')),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='split_corrections', to='annotation.study')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Sweep',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=200)),
                ('setting', models.CharField(blank=True, help_text='Varied, beside the seed.', max_length=50)),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='sweeps', to='annotation.study')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='TrainedModel',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=300)),
                ('kind', models.CharField(max_length=50)),
                ('settings', models.JSONField(default=dict)),
                ('recipe', models.JSONField(default=dict, help_text='What it is trained from.')),
                ('made_from', models.JSONField(default=list, help_text='The recipe as [label, text] lines.')),
                ('split', models.CharField(blank=True, help_text='The split whose train and dev ratings it saw.', max_length=10)),
                ('folder', models.CharField(blank=True, help_text='Its name in the storage.', max_length=100)),
                ('languages', models.JSONField(default=list)),
                ('badges', models.JSONField(default=list)),
                ('figures', models.JSONField(default=list, help_text='[label, value] pairs.')),
                ('notes', models.JSONField(default=list)),
                ('software', models.CharField(blank=True, max_length=50)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('ready_at', models.DateTimeField(blank=True, null=True)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='annotation.member')),
                ('job', models.OneToOneField(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='trained_model', to='models_app.job')),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='trained_models', to='annotation.study')),
                ('sweep', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='trained_models', to='models_app.sweep')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Extension',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('aligner', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='extensions', to='models_app.aligner')),
                ('base', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='models_app.trainedmodel')),
                ('model', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='extension', to='models_app.trainedmodel')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Verdict',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('language', models.CharField(help_text='That of `target`.', max_length=35)),
                ('source', models.CharField(max_length=200)),
                ('target', models.CharField(max_length=200)),
                ('accepted', models.BooleanField(help_text='Empty takes the last verdict back.', null=True)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='annotation.member')),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='verdicts', to='annotation.study')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.AddIndex(
            model_name='job',
            index=models.Index(fields=['state', 'queue'], name='models_app__state_06eac8_idx'),
        ),
    ]
