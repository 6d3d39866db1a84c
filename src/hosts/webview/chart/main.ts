import { connect } from '../host';
import { Panel } from './page';

connect(Panel);
