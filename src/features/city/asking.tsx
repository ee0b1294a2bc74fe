import { useId, useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { TextBox } from '../../ui/fields';
import { Form } from '../../ui/form';

interface Props {
  /** These are suggested as the referee types. */
  trades: string[];
  placeholder: string;
  /** This says what looking costs, in the button's tooltip. */
  title: string;
  className: string;
  onAsk: (trade: string) => unknown;
}

/** Takes the question "Is there a…", for a ward or a village. */
export function AskingForTrade({ trades, placeholder, title, className, onAsk }: Props): ReactElement {
  const [trade, setTrade] = useState('');
  const [box, list] = [useId(), useId()];
  return (
    <Form onSend={() => void (trade.trim() && onAsk(trade))} className={`row ${className}`}>
      <label htmlFor={box} className="font-serif">
        Is there a…
      </label>
      <TextBox
        id={box}
        list={list}
        label="Is there a…"
        placeholder={placeholder}
        className="w-56"
        value={trade}
        onChange={setTrade}
      />
      <datalist id={list}>
        {trades.map((one) => (
          <option key={one} value={one} />
        ))}
      </datalist>
      <Button type="submit" title={title}>
        Look
      </Button>
    </Form>
  );
}
