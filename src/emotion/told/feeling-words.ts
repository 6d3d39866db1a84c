import type { BuiltInEmotion } from '../emotions';

/** The words for one feeling. Regular endings are added, so "sad" stands for "sadly", "sadder" and "sadness" too. */
export interface Wording {
  readonly adjectives?: string;
  readonly verbs?: string;
  /** Nouns, and other words that take no ending but a plural's. */
  readonly nouns?: string;
  /** Adjectives that name it only of a person: "she was lonely", but not "a lonely moor". */
  readonly states?: string;
  /** Participles that name it only with a degree or "felt": "deeply moved", but not "was moved". */
  readonly figures?: string;
  /** Nouns that name it only when somebody has it: "full of wonder", but not "no wonder". */
  readonly moods?: string;
  /** Words that name it only after "feel": "he felt small". */
  readonly sensations?: string;
  /** Verbs that name it only with a person as their object: "it upset her". */
  readonly causes?: string;
  /** In the notation of `phrase.ts`. */
  readonly phrases?: readonly string[];
}

/** Each feeling is under the scorer's emotion that is nearest to it. */
export const FEELING_WORDS: Readonly<Partial<Record<BuiltInEmotion, Wording>>> = {
  admiration: {
    adjectives: 'awed awestruck enthralled enraptured entranced spellbound starstruck reverent',
    verbs: 'admire revere idolise idolize',
    nouns: 'admiration admiringly awe reverence wonderment fascination wonderingly',
    states: 'impressed admiring enchanted captivated humbled',
    figures: 'dazzled charmed',
    moods: 'wonder respect',
    causes: 'impress captivate',
    phrases: ['<respect|respects|respected>(?= THEM)'],
  },
  amusement: { adjectives: 'amused mirthful', nouns: 'amusement mirth merriment', figures: 'tickled', causes: 'amuse' },
  anger: {
    adjectives: `angry angered furious livid enraged irate incensed infuriated outraged indignant wrathful wroth
      apoplectic resentful vengeful maddened aggrieved affronted offended`,
    verbs: 'hate resent detest abhor infuriate enrage',
    nouns: 'anger rage fury wrath ire indignation resentment hatred hostility animosity rancour rancor bitterness',
    states: 'cross bitter fuming seething spiteful defiant reproachful',
    figures: 'insulted',
    moods: 'outrage spite malice defiance',
    sensations: 'betrayed cheated wronged used murderous',
    phrases: [
      '(?:lose|loses|lost|losing) THEIR <temper>',
      'high <dudgeon>',
      '(?:in a|into a|out of|fit of|flash of) (?:\\w+ )?<temper>',
      "(?<=(?:so|hopping|real|pretty|still|got|get|gets|getting|makes? THEM|made THEM|i'm(?: not)?) )<mad>",
      '<mad>(?= (?:at|as hell)\\b)',
      '<pissed|hacked> off',
      '<seethed|fumed|raged>(?= (?:at|inwardly|silently)\\b)',
    ],
  },
  annoyance: {
    adjectives: `annoyed irritated irritable exasperated frustrated vexed impatient peevish peeved miffed irked nettled
      grumpy grouchy cranky testy petulant sulky disgruntled displeased dissatisfied discontented bored`,
    verbs: 'annoy irritate exasperate vex irk',
    nouns: `annoyance irritation irritability exasperation frustration vexation impatience displeasure discontent
      dissatisfaction boredom disapproval disapproved disapprovingly reluctantly indifferently wearily`,
    states: 'sullen',
    figures: 'piqued',
    moods: 'indifference reluctance',
    phrases: [
      '<fed> up',
      '(?<=BE DEGREE)<sick>(?: and tired| to death)?(?= of\\b)',
      '(?:bad|foul|black) <mood|humour|humor>',
    ],
  },
  anxiety: {
    adjectives: `anxious nervous worried uneasy apprehensive fretful jittery agitated flustered unnerved perturbed
      distressed overwrought panicky`,
    verbs: 'worry fret unnerve',
    nouns:
      'anxiety unease disquiet apprehension trepidation foreboding misgiving agitation consternation angst helplessly helplessness hysteria',
    states:
      'stressed tense troubled unsettled frantic desperate restless jumpy edgy overwhelmed suspicious wary concerned',
    figures: 'rattled shaken disturbed',
    moods: 'distress concern nerves suspense desperation suspicion',
    sensations: 'trapped helpless exposed vulnerable insecure unsafe powerless uncomfortable',
    causes: 'unsettle distress intimidate',
    phrases: [
      '(?<=BE DEGREE)beside <myself|himself|herself|ourselves|themselves>',
      'ill at <ease>',
      '(?<=BE DEGREE)on <edge>',
      '<troubled|troubles>(?= THEM\\b)',
    ],
  },
  caring: {
    adjectives: 'compassionate pitying',
    verbs: 'pity',
    nouns: 'compassion sympathetically',
    moods: 'sympathy',
    sensations: 'protective sympathetic',
    phrases: ['(?<=(?:BE|FEEL) DEGREE)<sorry>(?= for (?:THEM|\\w+self|the poor)\\b)'],
  },
  confusion: {
    adjectives: 'bewildered baffled puzzled perplexed mystified bemused nonplussed flummoxed',
    nouns: 'bewilderment bafflement puzzlement perplexity',
    states: 'confused',
    moods: 'confusion',
    causes: 'confuse',
  },
  curiosity: { adjectives: 'intrigued fascinated', nouns: 'curiosity', states: 'curious', figures: 'interested' },
  desire: {
    adjectives: 'jealous envious wistful lustful',
    verbs: 'envy yearn crave covet',
    nouns: 'jealousy lust longing longingly longed yearningly',
    moods: 'desire',
  },
  determination: { states: 'determined resolute', moods: 'determination' },
  disappointment: {
    adjectives: 'disappointed dismayed disheartened discouraged crestfallen disillusioned dispirited bummed',
    nouns: 'disappointment dismay chagrin',
    states: 'gutted deflated',
    sensations: 'defeated flat',
    phrases: ['(?<=FEEL DEGREE)<let> down', '(?:lost|gave up|given up) (?:all )?<hope>'],
  },
  disgust: {
    adjectives: 'disgusted revolted sickened repulsed nauseated appalled contemptuous scornful disdainful',
    verbs: 'disgust loathe despise scorn dislike',
    nouns: 'revulsion repugnance contempt disdain distaste',
    states: 'repelled',
    causes: 'sicken revolt repel',
    phrases: ['<grossed> out'],
  },
  embarrassment: {
    adjectives: 'embarrassed ashamed mortified humiliated abashed sheepish bashful shamefaced',
    verbs: 'embarrass humiliate',
    nouns: 'embarrassment mortification humiliation shame shyness',
    states: 'shy',
    sensations: 'foolish stupid silly small ridiculous awkward dumb worthless useless',
    phrases: ['self-<conscious|consciously>'],
  },
  excitement: {
    adjectives: 'excited thrilled exhilarated eager enthusiastic',
    nouns: 'excitement exhilaration enthusiasm',
    states: 'giddy',
    figures: 'stoked pumped',
    moods: 'thrill anticipation',
    sensations: 'alive',
  },
  fear: {
    adjectives: 'afraid afeard frightened scared terrified horrified petrified aghast alarmed spooked',
    verbs: 'fear dread frighten terrify horrify',
    nouns: 'fright terror horror panic panicked panicking',
    states: 'fearful timid hysterical',
    moods: 'alarm',
    causes: 'scare',
  },
  gratitude: { adjectives: 'grateful thankful', nouns: 'gratitude', figures: 'touched moved' },
  grief: {
    adjectives: 'heartbroken brokenhearted heartsick heartsore inconsolable anguished distraught bereft',
    verbs: 'grieve mourn',
    nouns: 'grief anguish heartbreak heartache',
    states: 'devastated mournful',
    moods: 'agony torment',
    phrases: [
      '(?:broken|heavy) <heart>',
      '(?:sick at|heavy of) <heart>',
      '(?:broke|breaks|breaking) THEIR <heart|hearts>',
      '<heart>(?:-broken| (?:is|was) broken)',
    ],
  },
  joy: {
    adjectives: `happy glad joyful joyous overjoyed delighted elated ecstatic euphoric jubilant exultant gleeful blissful
      pleased contented gratified rapturous lighthearted`,
    verbs: 'delight enjoy rejoice exult gladden',
    nouns:
      'joy elation ecstasy euphoria jubilation exultation glee bliss contentment enjoyment rapture gaiety gaily cheerfulness',
    states: 'content satisfied cheerful cheery merry chuffed',
    moods: 'pleasure satisfaction',
    sensations: 'good great wonderful fantastic amazing lucky blessed',
    phrases: [
      '(?<=BE DEGREE)over the <moon>',
      '(?:good|high|highest|excellent) <spirits>',
      '(?:good|great|wonderful|pleasant) <mood>',
      '<cheered> (?:THEM )?up',
    ],
  },
  love: {
    adjectives: 'fond affectionate adoring besotted smitten infatuated lovesick',
    verbs: 'love adore cherish',
    nouns: 'affection adoration tenderness tenderly lovingly infatuation',
    states: 'passionate',
    moods: 'passion devotion',
    sensations: 'tender',
  },
  optimism: {
    adjectives: 'hopeful optimistic heartened',
    nouns: 'optimism',
    states: 'confident',
    moods: 'hope',
  },
  pride: { adjectives: 'proud triumphant smug', nouns: 'pride', states: 'flattered', moods: 'triumph' },
  relief: {
    adjectives: 'relieved',
    nouns: 'relief serenity',
    states: 'reassured comforted peaceful serene',
    moods: 'peace calm',
    sensations: 'safe calmer',
    phrases: ['(?<=(?:BE|FEEL) DEGREE)at <peace|ease>'],
  },
  remorse: {
    adjectives: 'guilty remorseful regretful contrite penitent repentant rueful',
    verbs: 'regret',
    nouns: 'guilt remorse contrition regretted regretting',
    states: 'sorry',
    sensations: 'bad terrible awful horrible rotten dreadful',
  },
  sadness: {
    adjectives: `sad saddened unhappy sorrowful depressed dejected despondent downhearted disconsolate despairing glum
      morose doleful woebegone homesick nostalgic`,
    verbs: 'despair sadden sorrow',
    nouns: 'misery dejection despondency hopelessness nostalgia loneliness dismally',
    states: 'upset miserable wretched desolate gloomy lonely lonesome forlorn melancholy downcast',
    figures: 'hurt crushed wounded',
    moods: 'woe melancholy desolation',
    sensations: 'low down blue empty hollow numb lost alone hopeless rejected abandoned unloved unwanted',
    causes: 'upset',
    phrases: [
      'low <spirits>',
      '<miss|misses|missed>(?= THEM (?:so|terribly|dreadfully|badly|already|every)\\b)',
      '(?<=\\bi )<miss>(?= THEM\\b)',
    ],
  },
  surprise: {
    adjectives: `surprised astonished amazed astounded shocked startled flabbergasted dumbfounded dumbstruck gobsmacked
      thunderstruck stupefied incredulous`,
    nouns: 'astonishment amazement disbelief incredulity',
    states: 'stunned',
    figures: 'floored',
    moods: 'surprise shock',
    causes: 'astonish amaze',
    phrases: ['taken <aback>', '(?<=(?:gave|gives?) THEM (?:\\w+ ){1,3})<shock>'],
  },
};
