import { connect } from '../host';
import { FindingsPage } from './page';

connect(FindingsPage);
