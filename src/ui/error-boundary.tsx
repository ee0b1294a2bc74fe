import { Component, type ReactNode } from 'react';

/** Keeps a fault in one part of the page from blanking the rest. */
export class ErrorBoundary extends Component<{ what: string; children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <p role="alert" className="fault p-3">
        {this.props.what} could not be shown. Reload the page: your log is kept. ({String(this.state.error)})
      </p>
    );
  }
}
