# English grammar for the fact check. docs/fact-check.md explains the notation.

# Who is spoken of.
self: I we you_get you_gain you_will_get you_will_gain you_would_get you_would_gain you'll_get you'd_get
  you'd_be_getting you_would_be_getting you_would_be_hiring report_to_me reports_to_me reported_to_me reporting_to_me
  answer_to_me work_for_me work_under_me
own: behind_me to_my_name my our
me: me myself us
you: you the_role the_post the_position this_role this_post this_position the_advert the_advertisement the_ad the_posting
  the_job_description the_vacancy the_trust the_listing
yours: your yours
object: offer_you bring_you give_you to_you assure_you show_you tell_you

# How it is meant.
wish: head_start confident_of idea_of have_to wanted_to hoped_to recognise recognize acknowledge relish desirable
  beyond_anything anything_i everything_i understand_why understand_how care_about should transfers transferable
  carry_over carries_over translate translates applies_to apply_equally prepares_me close_to_what bigger_job bigger_step
  than_i more_than_i than_the_one than_anything found_on found_your came_across to_do_list my_list would 'd will 'll
  could want wants wish hope hoping keen eager excited excites look_forward looking_forward looking_for seek seeking aim
  aiming intend plan_to planning_to ready willing happy glad delighted welcome learn apply_for applying apply_to
  application_for writing_to am_writing 'm_writing interests interested interest attracts attracted appeals appeal
  appealing draws drew_me drawn motivates motivated impressed impresses impressive admire inspires inspired curious
  intrigued intrigues caught_my prospect next_step step_up my_goal my_aim my_ambition my_wish my_interest my_application
  my_next my_first_priority my_view my_opinion my_attention my_eye my_plan my_motivation believe think see_that see_the
  see_a see_in see_how see_this read_that read_about read_your read_with read_in noticed note gather understand_that
  understand_the know_that aware realise realize convinced confident_that matches fits suits mirrors echoes resonates
  resembles reminds sounds seems can't_wait cannot_wait pick_up get_up_to_speed working_towards working_toward
  studying_for preparing_for prepared_to enrolled booked expect for_you with_you help_you support_you thank appreciate
  love_to like_to followed_your following_your if whether next_year next_month my_first_time my_goals my_aims my_plans
  my_ambitions my_dream meaning_to than_my helps_with helps_me_with foundation_for basis_for preparation_for wonder
  wondered
wish_unless_past: similar comparable relevant exciting interesting attractive transfer fit match learning opportunity chance
copula: is are does
meets: meet_your_requirement* meet_the_requirement* satisfy fulfil fulfill
asks: ask asks asking require requires expect need want seek looking_for calls_for takes needs demands means
brings: bring bringing offer contribute
can: can able_to
not: only_seen only_watched only_by_name only_in_theory only_from_the_outside only_heard not n't never cannot nor
  neither lack lacking lacks yet_to new_to_me new_for_me new_to new_territory new_ground unfamiliar no_experience
  gap_in_my a_gap still_ahead missing only_read be_new is_new are_new no_direct no_formal no_hands outside_my beyond_my
  only_from only_know nonexistent non_existent
"no": in_place_of in_lieu_of no without unlike rather_than instead_of short_of
idiom: no_trouble no_difficulty no_problem no_surprises not_only not_just not_least not_new no_stranger no_doubt
  not_unfamiliar nothing_new machine_learning deep_learning e_learning learning_platform learning_outcomes
  special_interest could_not_have couldn't_have is_where
background: as_a as_an as_the having after since thanks_to drawing_on building_on armed_with coming_from being
experience: experience expertise knowledge skills background track_record proficiency experienced proficient skilled
  fluent certified qualified years_of
gain: gain gaining acquire build_up obtain earn get complete sit finish start begin pursue pick_up learn
past: "point_to look_back *ed was were had have 've led ran built grew cut made took taught wrote won spent held oversaw drove brought gave kept sold
  began became set rose fell went sat learnt spoke saw did paid shrank met flew"
not_past: bed red shed hundred need speed based proceed succeed exceed indeed advanced required
use: rely relies use used using uses know work working worked hold holds held familiar daily master mastered speak
  program programmed code operate operated administer administered second_nature tool tools toolkit software stack
  comfortable at_home versed not_new no_stranger not_unfamiliar nothing_new know_first_hand
worked: worked was spent employed served years time joined led managed ran lived years_of
terms: days_a_week hours_a_week salary remuneration compensation notice available availability start_date can_start could_start able_to_start pay_expectation* day_rate
  starting_date reach_me reached phone call_me reference_number ref

# Where clauses end.
contrast: but although though whereas while whilst however yet_i
link: and or as_well_as plus
sub: that because when where since_i as_i so how what why before until
relative: which who whom whose
refers: which it both them one these
towards: prepared_me_for to into
with: with using

# Words that give the next one its part.
as: as as_a as_an as_the was am 'm been became appointed promoted_to role_of
at: at for joined with
of: of to from by years_of
start: since joined started began
within: in within inside after
recent: last past recent previous
ahead: first next coming future
ago: old ago
level: level grade band class category cat type tier version stage year key_stage part phase section room floor line size
generic: a an the this these those some any each every all other such own more most many several also very well still already currently then there
  here now today about around over under nearly almost up out on off per across through during between among than is are be has do does can 's its
  their his her they he she new further additional different separate full valid current total whole entire own just only even both same good
  yet always often too again really recently later previously much less fewer under above below against including like

# Numbers.
over: over more_than above upwards_of in_excess_of at_least well_over exceeding no_fewer_than no_less_than beyond
about: about around roughly approximately approx some circa c
nearly: nearly almost close_to just_under just_short_of
under: under less_than fewer_than below up_to at_most as_many_as
and_a_half: and_a_half
