import annotation.models.pairs
import annotation.models.people
import annotation.models.rating
import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from decimal import Decimal
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Edition',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('quota', models.PositiveSmallIntegerField(blank=True, help_text='For a crowd: no more than this many count. Empty: everyone rates everything.', null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000)], verbose_name='ratings a pair')),
                ('pairs_per_rater', models.PositiveIntegerField(blank=True, help_text="A rater's work is done after this many. Empty: no limit.", null=True, validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000000)], verbose_name='most pairs for one rater')),
                ('check_every', models.PositiveSmallIntegerField(default=25, help_text='A rater meets each of your check pairs once, among the others.', validators=[django.core.validators.MinValueValidator(2), django.core.validators.MaxValueValidator(1000)], verbose_name='one check pair in every')),
                ('repeat_every', models.PositiveSmallIntegerField(blank=True, help_text='Shows a pair a second time, to measure consistency. Empty: no repeats.', null=True, validators=[django.core.validators.MinValueValidator(2), django.core.validators.MaxValueValidator(1000)], verbose_name='one repeat in every')),
                ('pass_mark', models.PositiveSmallIntegerField(default=80, validators=[django.core.validators.MaxValueValidator(100)], verbose_name='pass mark of the qualification test, in percent')),
                ('consent', models.TextField(blank=True, help_text='Raters must agree to it before they rate, and again if you change it.', max_length=20000, verbose_name='consent text')),
                ('pool_terms', models.TextField(blank=True, editable=False, help_text='The quota and exclusions under which pairs were marked as having their quota.')),
                ('language', models.CharField(max_length=35)),
                ('staged', models.BooleanField(default=False)),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='SourcePair',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('word1', models.CharField(blank=True, max_length=200)),
                ('word2', models.CharField(blank=True, max_length=200)),
                ('position', models.PositiveIntegerField()),
                ('pos', models.CharField(blank=True, max_length=20, verbose_name='part of speech')),
                ('score', models.FloatField(blank=True, null=True)),
                ('relation', models.CharField(blank=True, max_length=50)),
                ('random_split', models.CharField(blank=True, max_length=5)),
                ('lexical_split', models.CharField(blank=True, max_length=5)),
                ('revision', models.PositiveIntegerField(default=0, help_text='Goes up when its meaning changes.')),
                ('staged', models.BooleanField(default=False)),
            ],
            options={
                'ordering': ['position'],
            },
        ),
        migrations.CreateModel(
            name='Study',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=200)),
                ('description', models.TextField(blank=True, max_length=5000)),
                ('source_language', models.CharField(default='en', max_length=35)),
                ('symmetric', models.BooleanField(default=False, help_text='For a similarity study. Leave it off for “is X a type of Y?”.', verbose_name='the order of the two words does not matter')),
                ('scale_min', models.PositiveSmallIntegerField(default=0, validators=[django.core.validators.MaxValueValidator(9)], verbose_name='lowest score')),
                ('scale_max', models.PositiveSmallIntegerField(default=6, validators=[django.core.validators.MaxValueValidator(10)], verbose_name='highest score')),
                ('min_ratings', models.PositiveSmallIntegerField(default=2, help_text='A release leaves out, and lists, pairs with fewer counted ratings.', validators=[django.core.validators.MinValueValidator(1), django.core.validators.MaxValueValidator(1000)], verbose_name='ratings needed for release')),
                ('max_diff', models.DecimalField(decimal_places=2, default=Decimal('1'), help_text='A pair is used only if its scores in the two languages are this close.', max_digits=4, validators=[django.core.validators.MinValueValidator(Decimal('0'))], verbose_name='largest score difference in cross-lingual sets')),
                ('may_rate_own_pairs', models.BooleanField(default=False, help_text='They have seen the source score, so their ratings are not independent.', verbose_name='people may rate pairs that they translated or adjudicated')),
                ('licence', models.CharField(blank=True, max_length=200)),
                ('citation', models.TextField(blank=True, max_length=5000)),
                ('published', models.BooleanField(default=False, help_text='Anyone can read the leaderboard and data sheets, and download released data.')),
                ('is_sample', models.BooleanField(default=False)),
                ('staging_at', models.DateTimeField(blank=True, help_text='Set while an import runs.', null=True)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
            ],
            options={
                'verbose_name_plural': 'studies',
                'ordering': ['-id'],
            },
        ),
        migrations.CreateModel(
            name='EditionPair',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('word1', models.CharField(blank=True, max_length=200)),
                ('word2', models.CharField(blank=True, max_length=200)),
                ('state', models.CharField(choices=[('translating', 'Translating'), ('adjudicating', 'Adjudicating'), ('settled', 'Settled'), ('untranslatable', 'Untranslatable')], default='translating', max_length=20)),
                ('wording', models.PositiveIntegerField(default=0, help_text='Goes up when the words change.')),
                ('source_version', models.PositiveIntegerField(default=0, help_text='Goes up when the source pair is corrected.')),
                ('revision', models.PositiveIntegerField(default=0, help_text='Goes up with each change to its answers or state.')),
                ('words_agreed', models.PositiveSmallIntegerField(blank=True, help_text='0 to 2, when both answers were first compared.', null=True)),
                ('checks_dismissed', models.BooleanField(default=False)),
                ('shift_accepted', models.BooleanField(default=False, help_text='A manager accepts that its score is far from the source score.')),
                ('lot', models.IntegerField(default=annotation.models.pairs.draw_lot, help_text="Its place in the crowd's pool.")),
                ('has_quota', models.BooleanField(default=False, help_text='Known to need no more ratings.')),
                ('staged', models.BooleanField(default=False)),
                ('edition', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='pairs', to='annotation.edition')),
                ('source', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='in_editions', to='annotation.sourcepair')),
            ],
        ),
        migrations.CreateModel(
            name='Member',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('role', models.CharField(choices=[('manager', 'manager'), ('translator', 'translator'), ('adjudicator', 'adjudicator'), ('rater', 'rater'), ('researcher', 'researcher')], max_length=20)),
                ('pseudonym', models.CharField(max_length=60)),
                ('active', models.BooleanField(default=True, help_text='Off once they left; their work stays.')),
                ('excluded', models.BooleanField(default=False, help_text='Their ratings do not count.')),
                ('exclusion_reason', models.CharField(blank=True, max_length=500)),
                ('completion_code', models.CharField(blank=True, max_length=50)),
                ('reminded_at', models.DateTimeField(blank=True, null=True)),
                ('joined_at', models.DateTimeField(auto_now_add=True)),
                ('edition', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='members', to='annotation.edition')),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='memberships', to=settings.AUTH_USER_MODEL)),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='members', to='annotation.study')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Decision',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('word1', models.CharField(blank=True, max_length=200)),
                ('word2', models.CharField(blank=True, max_length=200)),
                ('wording', models.PositiveIntegerField()),
                ('kind', models.CharField(choices=[('source', 'Source'), ('agreed', 'Agreed'), ('adjudicated', 'Adjudicated'), ('imported', 'Imported')], max_length=20)),
                ('seconds', models.FloatField(default=0, help_text='Active time spent on it.')),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('pair', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='decisions', to='annotation.editionpair')),
                ('by', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='decisions', to='annotation.member')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Consent',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('text', models.TextField(blank=True)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('rater', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='consents', to='annotation.member')),
            ],
        ),
        migrations.CreateModel(
            name='Comment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('source_version', models.PositiveIntegerField(default=0)),
                ('text', models.TextField(max_length=2000)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('pair', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='comments', to='annotation.editionpair')),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='comments', to='annotation.member')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Probe',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('word1', models.CharField(blank=True, max_length=200)),
                ('word2', models.CharField(blank=True, max_length=200)),
                ('kind', models.CharField(choices=[('practice', 'Practice'), ('qualification', 'Qualification'), ('check', 'Check'), ('validation', 'Validation')], max_length=20)),
                ('lang1', models.CharField(max_length=35)),
                ('lang2', models.CharField(max_length=35)),
                ('pos', models.CharField(blank=True, max_length=20, verbose_name='part of speech')),
                ('low', models.SmallIntegerField(blank=True, null=True, verbose_name='lowest right score')),
                ('high', models.SmallIntegerField(blank=True, null=True, verbose_name='highest right score')),
                ('explanation', models.CharField(blank=True, max_length=500)),
                ('derived_score', models.FloatField(blank=True, null=True)),
                ('sources', models.JSONField(blank=True, default=list, help_text='Source pairs, by position.')),
                ('active', models.BooleanField(default=True, help_text='Off once removed; its ratings stay.')),
                ('edition', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='probes', to='annotation.edition')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='ProblemReport',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('wording', models.PositiveIntegerField()),
                ('text', models.CharField(max_length=1000)),
                ('resolved', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('pair', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='reports', to='annotation.editionpair')),
                ('probe', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='reports', to='annotation.probe')),
                ('rater', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='reports', to='annotation.member')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Qualification',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('right', models.PositiveSmallIntegerField()),
                ('asked', models.PositiveSmallIntegerField()),
                ('admitted', models.BooleanField()),
                ('rater', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, related_name='qualification', to='annotation.member')),
            ],
        ),
        migrations.CreateModel(
            name='Release',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('note', models.CharField(blank=True, max_length=500)),
                ('hidden_split', models.CharField(blank=True, help_text='The split whose test scores only managers see.', max_length=10)),
                ('daily_quota', models.PositiveSmallIntegerField(default=5)),
                ('record', models.JSONField(default=dict)),
                ('content', models.JSONField(default=dict)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='releases', to='annotation.member')),
                ('edition', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='releases', to='annotation.edition')),
            ],
            options={
                'ordering': ['id'],
                'base_manager_name': 'objects',
            },
        ),
        migrations.AddField(
            model_name='sourcepair',
            name='study',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='pairs', to='annotation.study'),
        ),
        migrations.CreateModel(
            name='Invitation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('role', models.CharField(choices=[('manager', 'manager'), ('translator', 'translator'), ('adjudicator', 'adjudicator'), ('rater', 'rater'), ('researcher', 'researcher')], max_length=20)),
                ('secret', models.CharField(default=annotation.models.people.new_secret, max_length=64, unique=True)),
                ('places_left', models.PositiveIntegerField(default=1)),
                ('expires_at', models.DateTimeField()),
                ('completion_code', models.CharField(blank=True, help_text='Set on a link for Prolific participants.', max_length=50)),
                ('edition', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, to='annotation.edition')),
                ('continues', models.ForeignKey(blank=True, help_text='The imported member whose work becomes that of whoever joins.', null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='annotation.member')),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='invitations', to='annotation.study')),
            ],
            options={
                'ordering': ['-id'],
            },
        ),
        migrations.CreateModel(
            name='Event',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('text', models.TextField()),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('by', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='events', to='annotation.member')),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='events', to='annotation.study')),
            ],
            options={
                'ordering': ['-id'],
            },
        ),
        migrations.AddField(
            model_name='edition',
            name='study',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='editions', to='annotation.study'),
        ),
        migrations.CreateModel(
            name='Dataset',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=[('release', 'one language'), ('derived', 'derived from two releases'), ('published', 'as its authors released it')], max_length=20)),
                ('name', models.CharField(max_length=120)),
                ('lang1', models.CharField(max_length=35)),
                ('lang2', models.CharField(max_length=35)),
                ('max_diff', models.DecimalField(blank=True, decimal_places=2, max_digits=4, null=True)),
                ('size', models.PositiveIntegerField()),
                ('content', models.JSONField()),
                ('content_hash', models.CharField(max_length=64)),
                ('superseded', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('other_release', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='annotation.release')),
                ('release', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='datasets', to='annotation.release')),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='datasets', to='annotation.study')),
            ],
            options={
                'ordering': ['id'],
                'base_manager_name': 'objects',
            },
        ),
        migrations.CreateModel(
            name='Translation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('word1', models.CharField(blank=True, max_length=200)),
                ('word2', models.CharField(blank=True, max_length=200)),
                ('source_version', models.PositiveIntegerField(default=0)),
                ('key', models.TextField(blank=True, help_text='Equal for answers that agree.')),
                ('untranslatable', models.BooleanField(default=False)),
                ('no_single_word', models.BooleanField(default=False)),
                ('note', models.TextField(blank=True, max_length=2000)),
                ('checks', models.JSONField(blank=True, default=list, help_text='The checks that it fails.')),
                ('checks_dismissed', models.BooleanField(default=False)),
                ('current', models.BooleanField(default=True)),
                ('late', models.BooleanField(default=False, help_text='The pair no longer needed it.')),
                ('seconds', models.FloatField(default=0, help_text='Active time spent on it.')),
                ('token', models.CharField(blank=True, help_text='Tells a retry from a change.', max_length=64)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('pair', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='translations', to='annotation.editionpair')),
                ('translator', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='translations', to='annotation.member')),
            ],
        ),
        migrations.CreateModel(
            name='TranslationHold',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('expires_at', models.DateTimeField()),
                ('pair', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='translation_holds', to='annotation.editionpair')),
                ('translator', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='translation_holds', to='annotation.member')),
            ],
        ),
        migrations.CreateModel(
            name='Validation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('exclusive', models.BooleanField(default=False, help_text='Its raters get no other pairs.')),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('dataset', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='validations', to='annotation.dataset')),
                ('raters', models.ManyToManyField(related_name='validations', to='annotation.member')),
            ],
            options={
                'ordering': ['-id'],
            },
        ),
        migrations.AddField(
            model_name='probe',
            name='validation',
            field=models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='probes', to='annotation.validation'),
        ),
        migrations.CreateModel(
            name='Instructions',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('pos', models.CharField(blank=True, max_length=20, verbose_name='part of speech')),
                ('language', models.CharField(max_length=35, verbose_name='language of this text')),
                ('question', models.CharField(help_text='{X} and {Y} stand for the two words.', max_length=300)),
                ('low_label', models.CharField(max_length=60, verbose_name='label of the lowest score')),
                ('high_label', models.CharField(max_length=60, verbose_name='label of the highest score')),
                ('guidelines', models.TextField(blank=True, help_text='Plain text. {low} and {high} stand for the ends of the scale.', max_length=20000)),
                ('edition', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='instructions', to='annotation.edition')),
            ],
            options={
                'verbose_name_plural': 'instructions',
                'constraints': [models.UniqueConstraint(models.F('edition'), models.F('pos'), name='one_wording_a_pos')],
            },
        ),
        migrations.CreateModel(
            name='Assignment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('token', models.CharField(default=annotation.models.rating.new_token, max_length=12, unique=True)),
                ('wording', models.PositiveIntegerField(default=0)),
                ('round', models.CharField(choices=[('independent', 'Independent'), ('review', 'Review'), ('repeat', 'Repeat'), ('check', 'Check'), ('practice', 'Practice'), ('qualification', 'Qualification'), ('validation', 'Validation')], max_length=20)),
                ('state', models.CharField(choices=[('open', 'Open'), ('answered', 'Answered'), ('withdrawn', 'Withdrawn')], default='open', max_length=20)),
                ('held_until', models.DateTimeField(blank=True, help_text='In a crowd: when the pair returns to the pool.', null=True)),
                ('pair', models.ForeignKey(blank=True, db_index=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='assignments', to='annotation.editionpair')),
                ('rater', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='assignments', to='annotation.member')),
                ('probe', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='assignments', to='annotation.probe')),
            ],
            options={
                'indexes': [models.Index(fields=['rater', 'state'], name='annotation__rater_i_cf956c_idx'), models.Index(fields=['pair', 'rater', 'round'], name='annotation__pair_id_b641b5_idx')],
            },
        ),
        migrations.CreateModel(
            name='Rating',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('wording', models.PositiveIntegerField()),
                ('round', models.CharField(choices=[('independent', 'Independent'), ('review', 'Review'), ('repeat', 'Repeat'), ('check', 'Check'), ('practice', 'Practice'), ('qualification', 'Qualification'), ('validation', 'Validation')], default='independent', max_length=20)),
                ('score', models.SmallIntegerField(blank=True, help_text="Empty for “I don't know this word”.", null=True)),
                ('status', models.CharField(choices=[('current', 'Current'), ('superseded', "superseded by the rater's correction"), ('retired', 'retired when the pair was reworded'), ('late', 'arrived after the pair was reworded or had its quota'), ('staged', 'part of an import that has not finished')], default='current', max_length=20)),
                ('seconds', models.FloatField(blank=True, help_text='Time spent, if known.', null=True)),
                ('key', models.CharField(blank=True, help_text='The same in each retry.', max_length=64)),
                ('clock', models.BigIntegerField(default=0, help_text='When it was given, in milliseconds. The later answer counts.')),
                ('held_since', models.DateTimeField(blank=True, help_text='For a correction: when its place in the quota was taken.', null=True)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('pair', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='ratings', to='annotation.editionpair')),
                ('probe', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='ratings', to='annotation.probe')),
                ('rater', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='ratings', to='annotation.member')),
            ],
            options={
                'indexes': [models.Index(fields=['rater', 'pair', 'probe', 'round', 'wording'], name='annotation__rater_i_f6a7ae_idx')],
                'constraints': [models.UniqueConstraint(models.F('rater'), models.F('pair'), models.F('round'), condition=models.Q(('status', 'current')), name='one_current_rating')],
            },
        ),
        migrations.AddConstraint(
            model_name='release',
            constraint=models.UniqueConstraint(models.F('edition'), models.F('number'), name='one_release_a_number'),
        ),
        migrations.AddIndex(
            model_name='editionpair',
            index=models.Index(fields=['edition', 'state'], name='annotation__edition_377d87_idx'),
        ),
        migrations.AddIndex(
            model_name='editionpair',
            index=models.Index(condition=models.Q(('has_quota', False)), fields=['edition', 'state', 'lot'], name='pool_of_pairs'),
        ),
        migrations.AddConstraint(
            model_name='editionpair',
            constraint=models.UniqueConstraint(models.F('edition'), models.F('source'), name='one_pair_an_edition'),
        ),
        migrations.AddConstraint(
            model_name='sourcepair',
            constraint=models.UniqueConstraint(models.F('study'), models.F('position'), name='one_pair_a_position'),
        ),
        migrations.AddConstraint(
            model_name='member',
            constraint=models.UniqueConstraint(models.F('study'), models.F('pseudonym'), name='one_member_a_pseudonym'),
        ),
        migrations.AddConstraint(
            model_name='member',
            constraint=models.UniqueConstraint(models.F('user'), models.F('role'), models.F('edition'), name='one_role_a_language'),
        ),
        migrations.AddConstraint(
            model_name='edition',
            constraint=models.UniqueConstraint(models.F('study'), models.F('language'), name='one_edition_a_language'),
        ),
        migrations.AddIndex(
            model_name='translation',
            index=models.Index(fields=['translator', 'key'], name='annotation__transla_d31af1_idx'),
        ),
        migrations.AddConstraint(
            model_name='translation',
            constraint=models.UniqueConstraint(models.F('pair'), models.F('translator'), condition=models.Q(('current', True)), name='one_current_answer'),
        ),
        migrations.AddConstraint(
            model_name='translationhold',
            constraint=models.UniqueConstraint(models.F('pair'), models.F('translator'), name='one_translation_hold'),
        ),
    ]
