import { connect } from '../host';
import { BeliefsPage } from './page';

connect(BeliefsPage);
