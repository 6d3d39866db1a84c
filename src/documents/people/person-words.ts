/** The words by which a story speaks of people. */
import { wordSet } from '../../base';

/** Which pronoun goes with a word or a person: from 1 for "he" to −1 for "she". 0 is either, or not known. */
export type Gender = number;

function gendered(he: string, she: string, either = ''): ReadonlyMap<string, Gender> {
  const entries = (words: string, gender: Gender) => [...wordSet(words)].map((word) => [word, gender] as const);
  return new Map([...entries(he, 1), ...entries(she, -1), ...(either ? entries(either, 0) : [])]);
}

export const PRONOUNS = gendered('he him his himself', 'she her hers herself');

export const TITLES = gendered(
  `mr mister sir lord master uncle monsieur signor señor herr father brother king prince duke count baron squire grandpa
  fr mester`,
  `mrs ms miss missus lady dame mistress aunt auntie aunty madam madame mme mademoiselle mlle signora señora frau
  fräulein fraulein mother sister queen princess duchess countess baroness granny grandma nan nana widow`,
  `dr doctor prof professor rev reverend captain capt colonel col major general lieutenant lt sergeant sgt inspector
  superintendent constable detective officer agent judge nurse cousin commander admiral corporal sheriff deputy senator
  president chief coach pastor mx di dci ds dc`,
);

const KIN = {
  he: 'father dad daddy papa pa husband son brother uncle nephew grandfather grandpa grandad grandson stepfather boyfriend',
  she: `mother mom mum mam mama mamma mummy mommy ma wife daughter sister aunt niece grandmother grandma granny gran nana
  nan granddaughter stepmother girlfriend`,
  either: 'cousin partner',
};

export const RELATIVES = gendered(KIN.he, KIN.she, KIN.either);

/** Nouns that could be anybody, so that the story mostly means someone whom it has named. */
export const PLAIN_NOUNS = gendered(
  'man boy gentleman fellow lad guy youth chap',
  'woman girl lady lass',
  'child kid friend companion visitor guest stranger other latter former newcomer speaker',
);

const TRADES = gendered(
  `king prince lord baronet duke squire master host landlord waiter butler footman policeman cabman coachman doorman
  barman priest vicar curate clergyman rector parson monk wizard salesman postman fisherman foreman`,
  'queen princess duchess mistress hostess landlady waitress maid housemaid housekeeper governess widow witch nun actress',
  `doctor nurse surgeon captain colonel major general sergeant lieutenant soldier officer guard inspector detective
  constable sheriff lawyer judge coroner clerk driver porter servant cook gardener farmer teacher professor student
  manager boss secretary receptionist assistant neighbour neighbor pilot bartender cashier prisoner patient client`,
);

export const PERSON_NOUNS: ReadonlyMap<string, Gender> = new Map([...TRADES, ...PLAIN_NOUNS, ...RELATIVES]);

/** How a speaker addresses someone without a name. */
export const ADDRESSES = gendered(
  'sir boy man son lad father dad papa uncle lord mister',
  "ma'am madam madame miss girl lass mother mum mom mamma mama aunt lady mademoiselle",
);

/** Verbs that a thing or a place seldom does. */
export const HUMAN_VERBS =
  wordSet(`smiled nodded laughed sighed shrugged frowned grinned stared glanced watched listened
  thought knew felt wondered remembered wanted hesitated paused blushed winced swallowed leaned knelt walked sat spoke
  talked waited decided realised realized noticed understood saw heard looked liked loved hated tried picked shook
  smiles nods laughs sighs shrugs frowns grins stares glances watches listens thinks knows feels wonders remembers wants
  leans walks sits waits sees hears looks tries picks shakes`);

/** Given names that mostly go with one pronoun. A book's own pronouns outweigh them. */
export const GIVEN_NAMES = gendered(
  `aaron abel adam adrian ahmed alan albert alec alexander alfred ali andrew andy anthony anton archie arjun arnold arthur
  barry ben benjamin bernard bert bill billy bob bobby brian bruce bruno caleb carl carlos cecil charles charlie colin
  connor craig dan daniel danny dave david dean dennis derek dick diego dmitri dominic donald douglas duncan ed eddie
  edgar edmund edward edwin eli elias emil eric ernest ethan eugene evan felix finn francis frank fred freddy frederick
  gabriel gary geoffrey george gerald gilbert gordon graham greg gregory gus hans harold harry hassan hector henry herbert
  horace howard hugh hugo ian isaac ivan jack jacob jake james jason jasper javier jeff jeremy jerry jim jimmy joe joel
  john johnny jon jonah jonas jonathan jorge jose joseph josh joshua juan julian karl keith ken kenneth kevin kofi larry
  laurence lawrence leo leon leonard lewis liam louis luca lucas luis luke malcolm marco marcus mark martin mateo matt
  matthew max michael miguel mike miles mohammed nathan ned neil nicholas nick nigel noah norman oliver omar oscar oskar
  otto owen pablo patrick paul pedro percy pete peter phil philip pierre rafael raj ralph ravi ray raymond reggie richard
  rob robert roger ron ross roy rupert russell ryan samuel scott sean sebastian seth silas simon stanley stefan stephen
  steve steven stuart ted teddy theo thomas tim timothy toby tom tomas tommy tony victor vincent walter warren will
  william willie yusuf zach`,
  `abby abigail ada adele agatha agnes aisha alexandra alice alison amanda amelia amy ana angela anita ann anna anne annie
  audrey ava barbara beatrice becky bella bertha bess beth betty brenda bridget camille carla carmen carol caroline carrie
  catherine cathy cecilia celia charlotte chloe christine claire clara clare claudia constance cora cynthia daisy daphne
  deborah diana diane donna dora doris dorothy edith edna eileen elaine eleanor elena elinor elise eliza elizabeth ella
  ellen ellie elsa elsie emily emma erin esther ethel eva eve evie fanny fatima fiona flora florence frances freya
  gertrude gina grace greta gwen hana hannah harriet hazel heather helen helena hilda holly ida ines ingrid irene iris
  isabel isabella isla ivy jane janet jenna jennifer jenny jess jessica jill joan joanna josephine joyce judith judy julia
  julie june karen kate katherine kathleen katie kitty laura lauren layla leah leila lena lila lily linda lisa liz lizzie
  lizzy lois louisa louise lucia lucy lydia mabel madeline maeve maggie mara margaret margot maria marian marianne marie
  marion marta martha mary maud maya meg megan mei melissa mia michelle mildred mina miranda miriam molly monica nadia
  nancy naomi natalie nell nellie nina nora olga olive olivia pamela patricia paula peggy penny phoebe polly priya rachel
  rebecca rita rosa rose rosie ruby ruth sally sandra sara sarah sofia sonia sophia sophie stella sue susan sylvia teresa
  tess tessa ursula vera victoria violet virginia wendy yasmin zara zoe`,
);
