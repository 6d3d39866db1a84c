import { connect } from '../host';
import { SummaryPage } from './page';

connect(SummaryPage);
